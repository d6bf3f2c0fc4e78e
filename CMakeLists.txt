cmake_minimum_required(VERSION 3.18)
project(searchlab VERSION 0.1.0 DESCRIPTION "An experiment harness for state-space search" LANGUAGES C)

# As part of another project, through FetchContent, only the engine is built: it needs libc and threads alone.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
option(SEARCHLAB_HARNESS "Build the searchlab program" ${top_level})
option(SEARCHLAB_TESTS "Build the tests" OFF)
option(SEARCHLAB_WERROR "Treat warnings in the source as errors" OFF)
option(SEARCHLAB_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

if(top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(scripts/cmake/Flags.cmake)
add_subdirectory(engine)
if(SEARCHLAB_HARNESS)
  add_subdirectory(experiments)
endif()
if(SEARCHLAB_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
