// Gives Godot the class FeelKernel: one fb_world, with a method for each row of kernel_calls.h.
#include "godot_api.h"
#include "kernel_calls.h"

#include <cstring>
#include <optional>

namespace feelbench_godot {
namespace {

using godot::Value;

std::optional<godot::Api> api;
void* library = nullptr;
constexpr const char* class_name = "FeelKernel";

/// A value of one of Godot's types, destroyed with this.
struct Owned : Value {
    explicit Owned(godot::Type kind) : type(kind) {}
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() { api->variant_get_ptr_destructor(type)(static_cast<Value*>(this)); }

    godot::Type type;
};

struct Name : Owned {
    explicit Name(const char* text) : Owned(godot::string_name_type) {
        api->string_name_new_with_latin1_chars(this, text, 0);
    }
};

template <class Plain>
Plain plain_from(Value* variant, godot::Type type) {
    Plain value{};
    api->get_variant_to_type_constructor(type)(&value, variant);
    return value;
}

/// Calls size() or resize() on an array.
std::int64_t call_array(Value* array, const char* method, std::optional<std::int64_t> number = {}) {
    Value argument;
    Value result;
    Value* const arguments[] = {&argument};
    if (number)
        api->get_variant_from_type_constructor(godot::int_type)(&argument, &*number);
    const Name name(method);
    godot::CallError error;
    api->variant_call(array, &name, arguments, number ? 1 : 0, &result, &error);
    return plain_from<std::int64_t>(&result, godot::int_type);
}

/// Returns whether a method could take a value of its type.
bool take_argument(Value* variant, Arguments& into) {
    const godot::Type type = api->variant_get_type(variant);
    if (type == godot::bool_type || type == godot::int_type || type == godot::float_type) {
        into.numbers.push_back(plain_from<double>(variant, godot::float_type));
    } else if (type == godot::vector3_type || type == godot::quaternion_type) {
        float parts[4] = {};
        api->get_variant_to_type_constructor(type)(parts, variant);
        into.numbers.insert(into.numbers.end(), parts, parts + (type == godot::vector3_type ? 3 : 4));
    } else if (type == godot::string_type || type == godot::string_name_type) {
        Owned string(godot::string_type);
        api->variant_stringify(variant, &string);
        std::string& text = into.texts.emplace_back(api->string_to_utf8_chars(&string, nullptr, 0), '\0');
        api->string_to_utf8_chars(&string, text.data(), static_cast<std::int64_t>(text.size()));
    } else if (type == godot::bytes_type) {
        Owned bytes(type);
        api->get_variant_to_type_constructor(type)(static_cast<Value*>(&bytes), variant);
        const std::int64_t size = call_array(variant, "size");
        into.texts.emplace_back(size > 0 ? api->packed_byte_array_operator_index_const(&bytes, 0) : "", size);
    } else {
        return false;
    }
    return true;
}

void give_array(Value* result, godot::Type type, const void* data, std::size_t count, std::size_t item_size) {
    Value sized;
    Value empty;
    api->get_variant_from_type_constructor(type)(&sized, &empty);
    call_array(&sized, "resize", static_cast<std::int64_t>(count));
    Owned array(type);
    api->get_variant_to_type_constructor(type)(static_cast<Value*>(&array), &sized);
    api->variant_destroy(&sized);
    const auto item_at =
        type == godot::bytes_type ? api->packed_byte_array_operator_index : api->packed_float64_array_operator_index;
    if (count > 0)
        std::memcpy(item_at(&array, 0), data, count * item_size);
    api->get_variant_from_type_constructor(type)(result, static_cast<Value*>(&array));
}

void give_result(Value* result, Result& value) {
    if (auto* flag = std::get_if<bool>(&value)) {
        api->get_variant_from_type_constructor(godot::bool_type)(result, flag);
    } else if (auto* whole = std::get_if<std::int64_t>(&value)) {
        api->get_variant_from_type_constructor(godot::int_type)(result, whole);
    } else if (const auto* text = std::get_if<std::string>(&value)) {
        Owned string(godot::string_type);
        api->string_new_with_utf8_chars(&string, text->c_str());
        api->get_variant_from_type_constructor(godot::string_type)(result, static_cast<Value*>(&string));
    } else if (const auto* bytes = std::get_if<Bytes>(&value)) {
        give_array(result, godot::bytes_type, bytes->data.data(), bytes->data.size(), 1);
    } else if (const auto* numbers = std::get_if<Numbers>(&value)) {
        give_array(result, godot::doubles_type, numbers->data(), numbers->size(), sizeof(double));
    }
}

void call_method(void* method_data, void* instance, Value* const* values, std::int64_t count, Value* result,
                 godot::CallError* error) {
    const Method& method = *static_cast<const Method*>(method_data);
    Arguments arguments{static_cast<fb_world*>(instance), {}, {}};
    for (std::int32_t index = 0; index < count; ++index) {
        if (!take_argument(values[index], arguments)) {
            constexpr int invalid_argument = 2;
            *error = {invalid_argument, index, godot::float_type};
            return;
        }
    }
    Result value = method.run(arguments);
    if (arguments.failed && !method.quiet)
        api->print_error(fb_message(arguments.world), method.name, class_name, 0, 0);
    give_result(result, value);
}

void* create_kernel(void* /*class_data*/) {
    const Name parent("RefCounted");
    const Name name(class_name);
    void* object = api->classdb_construct_object(&parent);
    api->object_set_instance(object, &name, fb_world_create());
    return object;
}

void register_class(void* /*user_data*/, int level) {
    if (level != godot::scene_level)
        return;
    const Name name(class_name);
    const Name parent("RefCounted");
    godot::ClassInfo info;
    info.create = create_kernel;
    info.free = [](void*, void* instance) { fb_world_destroy(static_cast<fb_world*>(instance)); };
    api->classdb_register_extension_class2(library, &name, &parent, &info);

    Name no_name("");
    Value no_text;
    godot::PropertyInfo any{godot::nil_type, &no_name, &no_name, 0, &no_text, godot::any_type_usage};
    for (const Method& method : methods) {
        Name method_name(method.name);
        const godot::MethodInfo row{&method_name, &method, call_method, nullptr, godot::vararg_method, 1, &any};
        api->classdb_register_extension_class_method(library, &name, &row);
    }
}

void unregister_class(void* /*user_data*/, int level) {
    if (level != godot::scene_level)
        return;
    const Name name(class_name);
    api->classdb_unregister_extension_class(library, &name);
}

} // namespace
} // namespace feelbench_godot

#ifdef _WIN32
#define FEELBENCH_ENTRY __declspec(dllexport)
#else
#define FEELBENCH_ENTRY __attribute__((visibility("default")))
#endif

extern "C" FEELBENCH_ENTRY std::uint8_t feelbench_init(godot::Lookup lookup, void* own_library,
                                                       godot::Initialization* initialization) {
    using namespace feelbench_godot;
    api = godot::Api{lookup};
    library = own_library;
    *initialization = {godot::scene_level, nullptr, register_class, unregister_class};
    // A build of Godot that leaves out its older interfaces lacks this one.
    return api->classdb_register_extension_class2 ? 1 : 0;
}
