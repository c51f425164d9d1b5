// Written by cfabs. Virtual functions become pending only at the end of a file, and the two below lead to all of
// <format>. An explicit instantiation may name them although they are private.
#if __cpp_lib_format
namespace __cfabs {
template <auto...> struct __use {};
template <class _Char> using __scanner = std::__format::_Formatting_scanner<std::__format::_Sink_iter<_Char>, _Char>;
template struct __use<&__scanner<char>::_M_format_arg, &__scanner<wchar_t>::_M_format_arg>;
}
#endif
#pragma cfabs instantiate
