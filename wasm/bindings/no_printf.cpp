// Embind calls siprintf only to name a type that has no binding, and would add 2 KB to the module for it.
// The linker's --wrap sends that call here.

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker chooses the name.
extern "C" int __wrap_siprintf(char* text, const char* /*format*/, ...) { return *text = 0; }
