#include "core/rules/reference.h"

namespace feelbench {

std::vector<RuleReference> references_for(const ParamSet& rows, std::string_view key) {
    const Param* formula = rows.find(key);
    if (!formula || !formula->rule())
        return {};
    const RuleKind kind = formula->rule()->kind();
    const std::string ending = kind == RuleKind::smoothing ? ".law"
                               : kind == RuleKind::camera  ? "camera.rig"
                                                           : std::string(key.substr(0, key.rfind('.'))) + ".kind";
    std::vector<RuleReference> references;
    for (const Param& chooser : rows.params) {
        if (!chooser.applies || !chooser.key.ends_with(ending) || chooser.get() != Value(std::string("formula")))
            continue;
        references.resize(chooser.choices.size());
        for (std::size_t index = 0; index < references.size(); ++index) {
            references[index].name = chooser.choices[index];
            references[index].settings.emplace_back(chooser.key, references[index].name);
        }
    }
    std::erase_if(references, [](const RuleReference& reference) { return reference.name == "formula"; });
    return references;
}

} // namespace feelbench
