find_package(Threads REQUIRED)

# With its inner headers and names, for the harness, the tests, and the users' files that the program compiles.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(searchlab_engine STATIC ${sources})
set_target_properties(searchlab_engine PROPERTIES POSITION_INDEPENDENT_CODE ON INTERPROCEDURAL_OPTIMIZATION OFF)
# Objects made for link-time optimisation would keep their inner names, whatever objcopy does below.
target_compile_options(searchlab_engine PRIVATE -fno-semantic-interposition -fno-lto)
target_compile_options(searchlab_engine PRIVATE -fno-math-errno) # sqrt is then one instruction, with no call beside it
target_include_directories(searchlab_engine PUBLIC . include)
target_link_libraries(searchlab_engine PUBLIC Threads::Threads m)
searchlab_warnings(searchlab_engine)

# libsearchlab.a, for other programs: the same code as one object in which only the sl_ names are global, so that a
# user's own `solve` or `fail` cannot clash with ours.
add_custom_command(
  OUTPUT searchlab.o
  COMMAND ${CMAKE_LINKER} -r -o searchlab.o --whole-archive $<TARGET_FILE:searchlab_engine>
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=sl_* searchlab.o
  DEPENDS searchlab_engine
  VERBATIM)
add_library(searchlab_library STATIC ${CMAKE_CURRENT_BINARY_DIR}/searchlab.o)
add_library(searchlab::searchlab ALIAS searchlab_library)
set_target_properties(searchlab_library PROPERTIES OUTPUT_NAME searchlab EXPORT_NAME searchlab LINKER_LANGUAGE C)
target_include_directories(searchlab_library INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(searchlab_library INTERFACE -pthread m)
