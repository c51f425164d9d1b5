// A GCC plug-in for `#pragma cfabs instantiate`, which does what clang's -fpch-instantiate-templates does.
//
// GCC writes a precompiled header before it instantiates the templates that the library's own inline functions use,
// so every build does that work again, and it is most of a small build. The plug-in is loaded only while the header
// is precompiled. It declares what it needs, as GCC's headers for plug-ins are seldom installed; a GCC that lacks
// one of these names refuses to load it.
struct cpp_reader;
void c_register_pragma(const char *space, const char *name, void (*handler)(cpp_reader *));
void instantiate_pending_templates(int depth);
extern "C" int get_named_event_id(const char *name, int insert);
extern "C" void register_callback(const char *plugin, int event, void (*callback)(void *, void *), void *data);

int plugin_is_GPL_compatible;

static void instantiate(cpp_reader *) { instantiate_pending_templates(0); }

static void add_pragma(void *, void *) { c_register_pragma("cfabs", "instantiate", instantiate); }

extern "C" int plugin_init(void *, void *) {
  register_callback("cfabs", get_named_event_id("PLUGIN_PRAGMAS", 0), add_pragma, 0);
  return 0;
}
