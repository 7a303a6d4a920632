find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB support CONFIGURE_DEPENDS support/*.cc)
checkrook_units(units ${support})
add_library(test_support STATIC ${units})
target_compile_options(test_support PRIVATE -O0)
target_link_libraries(test_support PUBLIC checkrook_notation GTest::gmock)
target_compile_definitions(test_support PRIVATE
  CHECKROOK_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CHECKROOK_BINARY="$<TARGET_FILE:checkrook>")

# One test program for each folder, which may reach the rooms named after it.
function(checkrook_tests folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cc)
  if(NOT sources)
    return()
  endif()
  list(TRANSFORM ARGN PREPEND checkrook_)
  checkrook_units(units ${sources})
  add_executable(${folder}_test ${units})
  # Tests are many and short: they take longer to optimise than to run.
  target_compile_options(${folder}_test PRIVATE -O0)
  target_link_libraries(${folder}_test PRIVATE
    test_support ${ARGN} GTest::gtest_main checkrook_dependencies)
  gtest_discover_tests(${folder}_test DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${folder})
endfunction()

checkrook_tests(base base)
checkrook_tests(rules rules)
checkrook_tests(notation notation)
checkrook_tests(corpus corpus)
checkrook_tests(schema schema)
checkrook_tests(indexer indexer query)
checkrook_tests(query indexer query)
checkrook_tests(cli notation)
if(TARGET cli_test)
  add_dependencies(cli_test checkrook checkrook_extension)
endif()

if(CHECKROOK_BENCHMARKS)
  find_package(benchmark REQUIRED)
  file(GLOB benchmarks CONFIGURE_DEPENDS benchmarks/*.cc)
  checkrook_units(units ${benchmarks})
  add_executable(benchmarks ${units})
  target_link_libraries(benchmarks PRIVATE
    test_support checkrook_indexer checkrook_query benchmark::benchmark_main checkrook_dependencies)
  add_executable(play_on benchmarks/tools/play_on.cc)
  target_link_libraries(play_on PRIVATE checkrook_corpus checkrook_dependencies)
endif()
