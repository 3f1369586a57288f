/** The cart uses the price, and the login stands apart. */
export const shop = {
  "CMakeLists.txt": `enable_testing()
add_library(price price.c) # The cart's only library.
add_executable(cart_test "cart_test.c")
target_link_libraries(cart_test PRIVATE price)
add_executable(login_test login_test.c)
add_test(NAME cart COMMAND cart_test)
add_test(login login_test)
`,
  "price.h": "int price(void);",
  "price.c": "int price(void) { return 1; }",
  "cart_test.c": '#include "price.h"\nint main(void) { return !price(); }',
  "login_test.c": "int main(void) { return 0; }",
};
