cmake_minimum_required(VERSION 3.25)
project(checkrook VERSION 0.4.1 DESCRIPTION "grep for chess literature" LANGUAGES CXX)

option(CHECKROOK_TESTS "Build the tests" OFF)
option(CHECKROOK_BENCHMARKS "Build the benchmarks" OFF)
option(CHECKROOK_FUZZ "Build the fuzzers; scripts/fuzz sets what they need" OFF)
option(CHECKROOK_WERROR "Treat compiler warnings as errors" OFF)
set(CHECKROOK_APART "" CACHE STRING "Folders to compile file by file, for quick rebuilds; or all")
set(CHECKROOK_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# The SQLite extension is made of the same objects as the program.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

if(CHECKROOK_SANITIZE)
  add_compile_options(-fsanitize=${CHECKROOK_SANITIZE} -fno-sanitize-recover=all -g1 -UNDEBUG
    # g++ takes twice as long to optimise instrumented code as the tests then save.
    $<IF:$<CXX_COMPILER_ID:GNU>,-O0,-O1>)
  add_link_options(-fsanitize=${CHECKROOK_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

include(cmake/Dependencies.cmake)
include(cmake/Rooms.cmake)

checkrook_room(base)
checkrook_room(rules USES base)
checkrook_room(notation USES rules)
checkrook_room(corpus USES notation)
checkrook_room(schema USES notation EXCEPT sqlite.cc)
# An object of its own, which the extension replaces.
target_sources(checkrook_schema PRIVATE schema/sqlite.cc)
# The table of move codes is made at compile time, in more steps than clang allows unasked.
target_compile_options(checkrook_schema PRIVATE $<$<CXX_COMPILER_ID:Clang>:-fconstexpr-steps=20000000>)
checkrook_room(indexer USES corpus schema)
checkrook_room(query USES schema EXCEPT extension)
checkrook_room(edition USES corpus query)
checkrook_room(cli USES edition indexer EXCEPT main.cc)
target_compile_definitions(checkrook_cli PUBLIC CHECKROOK_VERSION="${PROJECT_VERSION}")

add_executable(checkrook cli/main.cc)
# Commands register themselves, so nothing names their objects.
target_link_libraries(checkrook PRIVATE
  "$<LINK_LIBRARY:WHOLE_ARCHIVE,checkrook_cli>" checkrook_warnings checkrook_dependencies)

include(cmake/Extension.cmake)
include(cmake/Packaging.cmake)

if(CHECKROOK_FUZZ)
  add_subdirectory(tests/fuzz)
endif()

add_executable(fit_trait_weights EXCLUDE_FROM_ALL scripts/fit_trait_weights.cc)
target_link_libraries(fit_trait_weights PRIVATE checkrook_corpus checkrook_warnings checkrook_dependencies)

if(CHECKROOK_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
