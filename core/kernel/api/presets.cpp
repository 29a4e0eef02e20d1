#include "core/kernel/api/handles.h"
#include "core/kernel/modifiers.h"

using namespace feelbench;
using namespace feelbench::api;

namespace {

fb_result refuse_divergence(Call& call, const PresetData& preset) {
    const auto fault = find_divergence(preset);
    return fault ? call.fail(FB_ERROR_PRESET, fault->key, ": ", fault->cause) : FB_OK;
}

fb_result set_parameter(Call& call, fb_id id, const char* key, const Value& value) {
    const auto* preset = call.object<PresetObject>(id);
    call.pointer(key, "key");
    if (call.failed())
        return call.result();
    PresetData changed = *preset->data;
    add_override_for(changed, key);
    ParamSet table;
    describe(changed, table);
    const Param* param = table.find(key);
    if (const Failure failure = param ? set_row(changed, *param, value) : table.unknown_key(key))
        return call.fail(FB_ERROR_PRESET, *failure);
    if (refuse_divergence(call, changed) == FB_OK)
        *preset->data = std::move(changed);
    return call.result();
}

Value get_parameter(Call& call, fb_id id, const char* key) {
    const auto* preset = call.object<PresetObject>(id);
    call.pointer(key, "key");
    if (call.failed())
        return {};
    const ParamSet table = rows_of(*preset->data);
    if (const Param* param = table.find(key))
        return param->get();
    call.fail(FB_ERROR_PRESET, table.unknown_key(key));
    return {};
}

} // namespace

fb_result fb_preset_load(fb_world* world, const char* text, uint32_t length, fb_id* preset) {
    Call call(world, __func__);
    call.pointer(text, "text");
    call.pointer(preset, "preset");
    if (call.failed())
        return call.result();
    JsonDocument json;
    auto data = std::make_shared<PresetData>();
    Warnings warnings;
    Failure failure = json.parse({text, length}, "preset");
    if (!failure)
        failure = read_preset_data(json, *data, warnings);
    if (failure)
        return call.fail(FB_ERROR_PRESET, *failure);
    if (refuse_divergence(call, *data) != FB_OK)
        return call.result();
    world->message = joined(warnings, "\n");
    *preset = world->add(PresetObject{std::move(data)});
    return FB_OK;
}

fb_result fb_preset_set_number(fb_world* world, fb_id preset, const char* key, double value) {
    Call call(world, __func__);
    return set_parameter(call, preset, key, value);
}

fb_result fb_preset_set_text(fb_world* world, fb_id preset, const char* key, const char* value) {
    Call call(world, __func__);
    call.pointer(value, "value");
    return call.failed() ? call.result() : set_parameter(call, preset, key, std::string(value));
}

fb_result fb_preset_get_number(fb_world* world, fb_id preset, const char* key, double* value) {
    Call call(world, __func__);
    call.pointer(value, "value");
    const Value held = get_parameter(call, preset, key);
    if (call.failed())
        return call.result();
    if (const auto* number = std::get_if<double>(&held))
        *value = *number;
    else if (const auto* flag = std::get_if<bool>(&held))
        *value = *flag ? 1 : 0;
    else
        return call.fail(FB_ERROR_PRESET, key, ": it is not a number or a flag");
    return FB_OK;
}

fb_result fb_preset_get_text(fb_world* world, fb_id preset, const char* key, const char** value) {
    Call call(world, __func__);
    call.pointer(value, "value");
    const Value held = get_parameter(call, preset, key);
    if (call.failed())
        return call.result();
    if (!std::holds_alternative<std::string>(held))
        return call.fail(FB_ERROR_PRESET, key, ": it is not a choice or a text");
    world->text = value_text(held);
    *value = world->text.c_str();
    return FB_OK;
}

fb_result fb_use_preset(fb_world* world, fb_id user, fb_id preset) {
    Call call(world, __func__);
    const auto* object = call.object<PresetObject>(preset);
    if (call.failed())
        return call.result();
    if (auto* character = world->find<CharacterObject>(user))
        character->preset = object->data;
    else if (auto* camera = world->find<CameraObject>(user))
        camera->preset = object->data;
    else if (auto* crowd = world->find<CrowdObject>(user))
        crowd->preset = object->data;
    else
        return call.fail(FB_ERROR_ID, "there is no character, camera or crowd with the id ", user);
    return FB_OK;
}
