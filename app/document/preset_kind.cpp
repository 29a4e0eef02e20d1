#include "app/document/preset_kind.h"

#include "core/io/built_ins.h"
#include "core/runs/preset_file.h"

namespace feelbench {

bool is_about_agents(const Preset& preset) {
    static const std::vector<AgentGroup> companion = [] {
        Warnings ignored;
        return read_preset(built_in_presets.file("default"), ignored).agents;
    }();
    return !preset.agents.empty() && preset.agents != companion && !preset.camera.lock_on.enabled;
}

} // namespace feelbench
