find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(searchlab_engine STATIC ${sources})
target_include_directories(searchlab_engine PUBLIC . include)
target_link_libraries(searchlab_engine PUBLIC Threads::Threads m)
searchlab_warnings(searchlab_engine)
