# Compiler settings. Nothing here ties the binary to the machine that builds it.
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
if(CMAKE_VERSION VERSION_LESS 3.21)
  set(CMAKE_C_STANDARD 11) # the same language; these versions do not know its newer name
endif()

add_compile_definitions(_GNU_SOURCE)
# Fused multiply-add rounds differently, and would make results depend on the processor.
add_compile_options(-ffp-contract=off)
if(SEARCHLAB_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -O1 -g1 -UNDEBUG)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SEARCHLAB_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

function(searchlab_warnings target)
  target_compile_options(${target} PRIVATE -Wall -Wextra $<$<BOOL:${SEARCHLAB_WERROR}>:-Werror>)
endfunction()
