// Written by cfabs. GCC leaves the templates that the library's own inline functions use to
// be instantiated in every build. Evaluating them here moves the strings' share, a fifth of a
// small build, into the precompiled header. No name below is one that a solution may use.
#if __cpp_lib_constexpr_string >= 201907L
namespace __cfabs {
template <class _Char> constexpr bool __use_strings() {
  const _Char __s[] = {'a', 'b', 0};
  std::basic_string<_Char> __a(__s, 2), __b(__s), __c(2, *__s), __d(__a), __e(__s, __s + 2), __f(std::move(__d));
  __a.append(__b).append(__s).append(__s, 1).append(2, *__s).push_back(*__s);
  ((__a += __b) += __s) += *__s;
  __a.assign(__b).assign(__s) = std::move(__c);
  (__a = __b) = __s;
  __a.insert(0, __b).insert(0, __s).insert(0, 1, *__s).replace(0, 1, __s).erase(0, 1);
  __a.resize(3), __a.reserve(40), __a.swap(__f), __a.clear();
  __a = (__b + __e) + (__b + __s) + __s + __e;
  __a = __s + (__s + __b.substr(0, 1));
  (void)(__a.compare(__b) + __a.find(__b) + __a.find(*__s) + __a.rfind(*__s));
  return __a == __b || !(__a < __b);
}
static_assert(__use_strings<char>() && __use_strings<wchar_t>() && __use_strings<char8_t>() &&
              __use_strings<char16_t>() && __use_strings<char32_t>());
}
#endif
