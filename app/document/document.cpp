#include "app/document/document_private.h"

#include "app/document/qt_text.h"
#include "app/document/rearranged.h"
#include "core/io/built_ins.h"
#include "core/runs/preset_file.h"

#include <fmt/format.h>

namespace feelbench {

Preset placed_like(Preset preset, const Preset& open) {
    if (!preset.folder.empty() && preset.folder != open.folder)
        preset = moved_to(std::move(preset), open.folder);
    preset.folder = open.folder;
    preset.level = open.level;
    return preset;
}

class Document::Private::Step : public QUndoCommand {
public:
    Step(Private& owner, Snapshot before, Snapshot after, const QString& action, int drag, std::string key)
        : QUndoCommand(action), owner_(owner), before_(std::move(before)), after_(std::move(after)), drag_(drag),
          key_(std::move(key)) {}

    void undo() override { owner_.restore(before_, key_); }
    void redo() override { owner_.restore(after_, key_); }
    int id() const override { return drag_; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (next.key_ != key_ || next.after_.level.has_value() != after_.level.has_value())
            return false;
        after_ = next.after_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    Private& owner_;
    Snapshot before_;
    Snapshot after_;
    int drag_;
    std::string key_;
};

Document::Private::Private(Document& document) : document(document) {
    session.level = session.origin->stored.saved = flat_level();
    session.world = std::make_shared<const World>(session.level);
    add_undo_stack();
    rebuild_rows();
    connect(&loading, &Job::failed, &document, &Document::failed);
    connect(&document, &Document::files_changed, &watch, [this] { watch_files(); });
    connect(&watch, &FileWatch::touched, &document, [this] { check_files(); });
}

void Document::Private::add_undo_stack() {
    constexpr int most_steps = 1000;
    session.undo = std::make_unique<QUndoStack>();
    session.undo->setUndoLimit(most_steps);
    undo_group.addStack(session.undo.get());
    undo_group.setActiveStack(session.undo.get());
}

void Document::Private::push(Snapshot before, Snapshot after, const QString& action, Edit edit, std::string key) {
    if (before == after)
        return;
    // In a menu, a lone ampersand would turn into an underline.
    const QString text = QString(action).replace('&', "&&").replace('\n', ' ');
    session.undo->push(
        new Step(*this, std::move(before), std::move(after), text, edit == Edit::drag ? drag : -1, std::move(key)));
}

void Document::Private::restore(const Snapshot& snapshot, const std::string& key) {
    if (snapshot.pinned)
        session.pinned = *snapshot.pinned;
    if (snapshot.preset)
        session.preset = placed_like(*snapshot.preset, session.preset);
    const bool another_level = snapshot.level && snapshot.origin != session.origin;
    if (snapshot.level) {
        last_kept = *snapshot.level;
        session.level = last_kept.level();
        session.origin = snapshot.origin;
    }
    if (another_level)
        name_level_in_preset();
    rebuild_rows();
    drop_lost_selections();

    if (snapshot.preset || another_level)
        emit document.preset_changed(qt_text(key));
    if (snapshot.pinned)
        emit document.pinned_changed();
    if (snapshot.level) {
        follow_level();
        emit document.level_changed();
    }
    if (another_level) {
        emit document.files_changed();
        emit document.opened();
    }
}

void Document::Private::rebuild_rows() {
    rows = parameters(session.preset);
    saved_rows = parameters(session.stored_preset.saved);
    rebuild_reference();
}

void Document::Private::drop_lost_selections() {
    if (!rows.find(selected_parameter))
        document.select_parameter({});
    document.select_agent(selected_member.number_in(session.preset));
}

Document::Document(QObject* parent) : QObject(parent), d_(std::make_unique<Private>(*this)) {}

Document::~Document() {
    // The stacks announce their own end, by when nothing here is fit to be asked.
    d_->undo_group.blockSignals(true);
}

const Preset& Document::preset() const {
    return d_->session.preset;
}

const Preset& Document::saved_preset() const {
    return d_->session.stored_preset.saved;
}

const ParamTable& Document::rows() const {
    return d_->rows;
}

const Param* Document::row(std::string_view key) const {
    return d_->rows.find(key);
}

std::optional<Value> Document::saved_value(std::string_view key) const {
    const Param* saved = d_->saved_rows.find(key);
    return saved ? std::optional(saved->get()) : std::nullopt;
}

int Document::opening() const {
    return d_->session.opening;
}

int Document::level_opening() const {
    return d_->session.origin->opening;
}

const Level& Document::level() const {
    return d_->session.level;
}

const std::shared_ptr<const World>& Document::world() const {
    return d_->session.world;
}

void Document::set_value(std::string_view key, const Value& value, Edit edit) {
    Preset edited = preset();
    edit_value(edited, key, value);
    const QString action = tr("Change %1").arg(qt_text(parameters(edited).at(key).label));
    d_->push({.preset = preset()}, {.preset = placed_like(std::move(edited), preset())}, action, edit,
             std::string(key));
}

void Document::set_preset(const Preset& preset, const QString& action, Edit edit) {
    if (const auto excess = find_excess(preset))
        throw Error(fmt::format("{}: {}", excess->key, excess->cause));
    d_->push({.preset = this->preset()}, {.preset = placed_like(preset, this->preset())}, action, edit);
}

void Document::rearrange(std::string_view list_key, const std::vector<int>& order, const QString& action) {
    set_preset(rearranged(preset(), list_key, order), action);
}

void Document::end_drag() {
    d_->check_level_drag();
    ++d_->drag;
}

QUndoStack& Document::undo_stack() {
    return *d_->session.undo;
}

QUndoGroup& Document::undo_group() {
    return d_->undo_group;
}

Job& Document::loading() {
    return d_->loading;
}

const std::optional<Preset>& Document::pinned() const {
    return d_->session.pinned;
}

void Document::set_pinned(std::optional<Preset> preset) {
    set_reference({});
    const QString action = !preset ? tr("Unpin B") : pinned() ? tr("Change B") : tr("Pin B");
    d_->push({.pinned = std::make_optional(pinned())}, {.pinned = std::make_optional(std::move(preset))}, action,
             Edit::step);
}

void Document::pin_file(std::string_view path_or_name) {
    Warnings warnings;
    const Stored<Preset> stored = read_stored_preset(built_in_presets.find(path_or_name), warnings);
    d_->remember(stored);
    set_pinned(stored.saved);
    d_->warn(warnings);
}

void Document::swap_with_pinned() {
    if (pinned())
        d_->push({.preset = preset(), .pinned = pinned()}, {.preset = pinned(), .pinned = preset()}, tr("Swap A and B"),
                 Edit::step);
}

const std::string& Document::selected_parameter() const {
    return d_->selected_parameter;
}

void Document::select_parameter(std::string_view key) {
    const std::string_view known = row(key) ? key : std::string_view();
    if (known == d_->selected_parameter)
        return;
    d_->selected_parameter = known;
    emit parameter_selected(qt_text(d_->selected_parameter));
}

int Document::selected_agent() const {
    return d_->selected_agent;
}

void Document::select_agent(int agent) {
    d_->selected_member = GroupMember::of(preset(), agent);
    const int known = d_->selected_member.number_in(preset());
    if (std::exchange(d_->selected_agent, known) != known)
        emit agent_selected(known);
}

void Document::notify(const QString& text, Severity severity) {
    emit noticed(text, severity);
}

} // namespace feelbench
