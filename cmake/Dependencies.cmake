find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)

# What every room needs, and so the SQLite extension too.
pkg_check_modules(CORE_LIBRARIES REQUIRED
  sqlite3 re2 libxxhash libutf8proc
  absl_statusor absl_strings absl_str_format absl_flat_hash_map absl_flat_hash_set absl_time)
# What only reading needs.
pkg_check_modules(READING_LIBRARIES REQUIRED
  libarchive zlib icu-i18n gumbo libcmark-gfm pugixml libexif libturbojpeg libpng libwebp)
set(LIBRARIES_INCLUDE_DIRS ${CORE_LIBRARIES_INCLUDE_DIRS} ${READING_LIBRARIES_INCLUDE_DIRS})

# Each shared library adds most of a millisecond to the start of every query, so the program links
# archives wherever they exist. libarchive's optional libxml2 is never reached.
set(from_toolchain m dl rt pthread atomic stdc++)
set(archives "")
foreach(name IN LISTS CORE_LIBRARIES_STATIC_LIBRARIES READING_LIBRARIES_STATIC_LIBRARIES)
  if(NOT name IN_LIST from_toolchain AND NOT name STREQUAL "xml2")
    find_library(LIBRARY_${name} NAMES lib${name}.a ${name} REQUIRED)
    list(APPEND archives ${LIBRARY_${name}})
  endif()
endforeach()
# These have no file for pkg-config.
find_library(LIBRARY_csv NAMES libcsv.a csv REQUIRED)
find_library(LIBRARY_gif NAMES libgif.a gif REQUIRED)
list(APPEND archives ${LIBRARY_csv} ${LIBRARY_gif})
list(REMOVE_DUPLICATES archives)

add_library(checkrook_dependencies INTERFACE)
target_link_libraries(checkrook_dependencies INTERFACE
  "$<LINK_GROUP:RESCAN,${archives}>" Threads::Threads m ${CMAKE_DL_LIBS})
if(NOT CHECKROOK_SANITIZE)
  # The last two leave fewer pages to load and relocate.
  target_link_options(checkrook_dependencies INTERFACE
    -static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:-z,pack-relative-relocs)
endif()
