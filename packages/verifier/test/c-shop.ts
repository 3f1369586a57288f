/** A small project in C, for each build system. The product is strict C89, in which `//` starts no comment. */
export const cart = (operator, more = "") =>
  `#include "cart.h"\n/* Prices are in cents. */\nint total(int price, int count) { return price ${operator} count; }\n${more}`;

export const program = (body, before = "") =>
  `#include <assert.h>\n#include <stdio.h>\n#include <string.h>\n#include "cart.h"\n${before}\nint main(void) {\n${body}\nreturn 0;\n}\n`;

const builds = {
  cmake: {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.20)
project(shop C)
option(SHOP_BUILD_TESTS "Build the tests" OFF)
set(CMAKE_C_FLAGS "-std=c89 -pedantic -Wall -Werror")
add_library(cart SHARED cart.c)
target_include_directories(cart PUBLIC .)
if(SHOP_BUILD_TESTS)
  enable_testing()
  add_executable(cart_test tests/cart_test.c)
  target_link_libraries(cart_test cart)
  add_test(NAME totals COMMAND cart_test WORKING_DIRECTORY \${CMAKE_SOURCE_DIR})
  add_test(NAME smoke COMMAND true)
endif()
`,
  },
  meson: {
    "meson.build": `project('shop', 'c', default_options: ['c_std=c89', 'werror=true'])
cart = library('cart', 'cart.c')
test('totals', executable('cart_test', 'tests/cart_test.c', link_with: cart), workdir: meson.current_source_dir())
test('smoke', find_program('true'))
`,
  },
  make: {
    Makefile: "test: cart_test\n\t./cart_test\ncart_test: tests/cart_test.c cart.c\n\t$(CC) -std=c89 -I. -o $@ $^\n",
  },
};

export const shop = (system) => ({
  ".gitignore": "build\n/cart_test\n",
  "cart.h": "int total(int price, int count);\n",
  "cart.c": cart("*"),
  "tests/cart_test.c": program("assert(total(2, 3) == 6);"),
  ...builds[system],
});

export const toolsOf = {
  cmake: ["cmake", "ctest", "cc", "make"],
  meson: ["meson", "ninja", "cc"],
  make: ["make", "cc"],
};

/** What the user has run in the working tree. */
export const built = {
  cmake: "cmake -S . -B build -DSHOP_BUILD_TESTS=ON && cmake --build build",
  meson: "meson setup build && ninja -C build",
  make: "make cart_test",
};
