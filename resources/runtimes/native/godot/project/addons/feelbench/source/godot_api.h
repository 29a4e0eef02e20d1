#pragma once

#include <cstdint>

// The few parts of Godot's extension interface that are used, in the layout that Godot has kept since 4.2. They are for
// builds with 32-bit vectors, which is how Godot is released.
namespace godot {

enum Type : int {
    nil_type = 0,
    bool_type = 1,
    int_type = 2,
    float_type = 3,
    string_type = 4,
    vector3_type = 9,
    quaternion_type = 15,
    string_name_type = 21,
    bytes_type = 29,
    doubles_type = 33,
};

/// Room for a variant, or for any of the types above.
struct Value {
    alignas(8) unsigned char bytes[24] = {};
};

struct CallError {
    int error = 0;
    std::int32_t argument = 0;
    std::int32_t expected = 0;
};

struct Initialization {
    int minimum_level;
    void* user_data;
    void (*initialize)(void* user_data, int level);
    void (*deinitialize)(void* user_data, int level);
};
inline constexpr int scene_level = 2;

struct ClassInfo {
    std::uint8_t is_virtual = 0;
    std::uint8_t is_abstract = 0;
    std::uint8_t is_exposed = 1;
    void* property_and_notification_hooks[11] = {};
    void* (*create)(void* class_data) = nullptr;
    void (*free)(void* class_data, void* instance) = nullptr;
    void* further_hooks[5] = {};
    void* class_data = nullptr;
};

struct PropertyInfo {
    Type type;
    Value* name;
    Value* class_name;
    std::uint32_t hint;
    Value* hint_string;
    std::uint32_t usage;
};
inline constexpr std::uint32_t any_type_usage = 1U << 17U;

struct MethodInfo {
    Value* name;
    const void* method_data;
    void (*call)(void* method_data, void* instance, Value* const* arguments, std::int64_t count, Value* result,
                 CallError* error);
    void* typed_call;
    std::uint32_t flags;
    std::uint8_t has_result;
    PropertyInfo* result;
    int result_metadata = 0;
    std::uint32_t argument_count = 0;
    void* arguments = nullptr;
    void* arguments_metadata = nullptr;
    std::uint32_t default_count = 0;
    void* defaults = nullptr;
};
inline constexpr std::uint32_t vararg_method = 1U | 16U;

using Convert = void (*)(void* to, void* from);
using Destroy = void (*)(void* value);
using Lookup = void (*(*)(const char* name))();

/// Each is looked up by its own name.
struct Api {
    Lookup lookup;
#define GODOT_FUNCTION(result, name, ...)                                                                              \
    result (*name)(__VA_ARGS__) = reinterpret_cast<result (*)(__VA_ARGS__)>(lookup(#name))
    GODOT_FUNCTION(void, print_error, const char* text, const char* function, const char* file, std::int32_t line,
                   std::uint8_t notify_editor);
    GODOT_FUNCTION(Type, variant_get_type, const Value*);
    GODOT_FUNCTION(void, variant_destroy, Value*);
    GODOT_FUNCTION(void, variant_stringify, const Value*, Value* string);
    GODOT_FUNCTION(void, variant_call, Value*, const Value* method, Value* const*, std::int64_t, Value*, CallError*);
    GODOT_FUNCTION(Convert, get_variant_from_type_constructor, Type);
    GODOT_FUNCTION(Convert, get_variant_to_type_constructor, Type);
    GODOT_FUNCTION(Destroy, variant_get_ptr_destructor, Type);
    GODOT_FUNCTION(void, string_new_with_utf8_chars, Value*, const char*);
    GODOT_FUNCTION(std::int64_t, string_to_utf8_chars, const Value*, char*, std::int64_t most);
    GODOT_FUNCTION(void, string_name_new_with_latin1_chars, Value*, const char*, std::uint8_t is_static);
    GODOT_FUNCTION(void*, packed_byte_array_operator_index, Value*, std::int64_t);
    GODOT_FUNCTION(const char*, packed_byte_array_operator_index_const, const Value*, std::int64_t);
    GODOT_FUNCTION(void*, packed_float64_array_operator_index, Value*, std::int64_t);
    GODOT_FUNCTION(void*, classdb_construct_object, const Value* name);
    GODOT_FUNCTION(void, object_set_instance, void* object, const Value* name, void* instance);
    GODOT_FUNCTION(void, classdb_register_extension_class2, void* library, const Value* name, const Value* parent,
                   const ClassInfo*);
    GODOT_FUNCTION(void, classdb_register_extension_class_method, void* library, const Value* name, const MethodInfo*);
    GODOT_FUNCTION(void, classdb_unregister_extension_class, void* library, const Value* name);
#undef GODOT_FUNCTION
};

} // namespace godot
