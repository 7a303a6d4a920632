add_library(checkrook_warnings INTERFACE)
target_compile_options(checkrook_warnings INTERFACE
  -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers
  # g++ 12 reports overlapping copies inside std::string that cannot happen.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>
  # It also takes a .cc file that a unit includes for a header.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
  $<$<BOOL:${CHECKROOK_WERROR}>:-Werror>)

# Sets OUT to one translation unit for each folder of the sources. Most of the compiler's time goes to
# library headers and templates, so this builds three times as fast, and inlines across files.
# File-local names must therefore differ within a folder.
function(checkrook_units out)
  set(units "")
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    get_filename_component(folder ${path} DIRECTORY)
    if(folder IN_LIST CHECKROOK_APART OR CHECKROOK_APART STREQUAL "all")
      list(APPEND units ${source})
    else()
      string(REPLACE "/" "-" name ${folder})
      list(APPEND names ${name})
      string(APPEND includes_${name} "#include \"${path}\"\n")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES names)
  foreach(name IN LISTS names)
    file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/units/${name}.cc CONTENT "${includes_${name}}")
    list(APPEND units ${PROJECT_BINARY_DIR}/units/${name}.cc)
  endforeach()
  set(${out} ${units} PARENT_SCOPE)
endfunction()

# checkrook_room(NAME [USES room...] [EXCEPT path...])
# Makes the library checkrook_NAME of every .cc file under the folder NAME.
function(checkrook_room name)
  cmake_parse_arguments(ROOM "" "" "USES;EXCEPT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name}/*.cc)
  foreach(path IN LISTS ROOM_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${name}/${path}(/|$)")
  endforeach()
  list(TRANSFORM ROOM_USES PREPEND checkrook_)
  checkrook_units(units ${sources})
  add_library(checkrook_${name} STATIC ${units})
  target_include_directories(checkrook_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(checkrook_${name} PUBLIC ${ROOM_USES} PRIVATE checkrook_warnings)
  target_include_directories(checkrook_${name} SYSTEM PUBLIC ${LIBRARIES_INCLUDE_DIRS})
endfunction()
