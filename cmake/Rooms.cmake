add_library(checkrook_warnings INTERFACE)
target_compile_options(checkrook_warnings INTERFACE
  -Wall -Wextra -Wconversion -Wshadow -Wno-missing-field-initializers
  $<$<BOOL:${CHECKROOK_WERROR}>:-Werror>)

# checkrook_room(NAME [USES room...] [EXCEPT path...])
# Makes the library checkrook_NAME of every .cc file under the folder NAME.
function(checkrook_room name)
  cmake_parse_arguments(ROOM "" "" "USES;EXCEPT" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${name}/*.cc)
  foreach(path IN LISTS ROOM_EXCEPT)
    list(FILTER sources EXCLUDE REGEX "/${name}/${path}(/|$)")
  endforeach()
  list(TRANSFORM ROOM_USES PREPEND checkrook_)
  if(NOT sources)
    add_library(checkrook_${name} INTERFACE)
    target_link_libraries(checkrook_${name} INTERFACE ${ROOM_USES})
    return()
  endif()
  add_library(checkrook_${name} STATIC ${sources})
  target_include_directories(checkrook_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(checkrook_${name} PUBLIC ${ROOM_USES} PRIVATE checkrook_warnings)
  target_include_directories(checkrook_${name} SYSTEM PUBLIC ${LIBRARIES_INCLUDE_DIRS})
endfunction()
