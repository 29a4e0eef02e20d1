#include "app/document/document_private.h"

namespace feelbench {

void Document::Private::rebuild_reference() {
    reference.reset();
    const auto has_row = [&](const auto& setting) { return rows.find(setting.first) != nullptr; };
    if (session.reference.empty() || !std::ranges::all_of(session.reference, has_row))
        return;
    Preset changed = session.preset;
    try {
        for (const auto& [key, value] : session.reference)
            feelbench::set_value(changed, key, value);
    } catch (const Error&) { // an edit has left no such preset, so there is nothing to run until it is undone
        return;
    }
    reference = std::move(changed);
}

const Settings& Document::reference() const {
    return d_->session.reference;
}

void Document::set_reference(Settings settings) {
    if (settings == reference())
        return;
    d_->session.reference = std::move(settings);
    d_->rebuild_reference();
    emit pinned_changed();
}

const std::optional<Preset>& Document::ghost() const {
    return d_->reference ? d_->reference : pinned();
}

} // namespace feelbench
