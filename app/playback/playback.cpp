#include "app/playback/playback_private.h"

#include "app/document/qt_text.h"
#include "core/io/built_ins.h"
#include "core/io/output_file.h"

namespace feelbench {

Playback::Playback(Document& document, QObject* parent)
    : QObject(parent), d_(std::make_unique<Private>(*this, document)) {}

Playback::~Playback() = default;

LiveInput& Playback::input() {
    return d_->input;
}

const Moment& Playback::moment() const {
    return d_->runs.main().moment;
}

const History& Playback::history() const {
    return d_->runs.main().history;
}

const Moment* Playback::ghost() const {
    return d_->runs.ghost() ? &d_->runs.ghost()->moment : nullptr;
}

bool Playback::ghost_is_reference() const {
    return d_->document.ghost_is_reference();
}

const History* Playback::ghost_history() const {
    return d_->runs.ghost() ? &d_->runs.ghost()->history : nullptr;
}

const std::vector<Overlay>& Playback::overlays() const {
    return d_->overlays;
}

void Playback::set_overlays(const QString& owner, std::vector<Overlay> overlays) {
    d_->overlays_by_owner[owner] = std::move(overlays);
    d_->overlays.clear();
    for (const auto& [name, owned] : d_->overlays_by_owner)
        d_->overlays.insert(d_->overlays.end(), owned.begin(), owned.end());
    emit overlays_changed();
}

Playback::Transport Playback::transport() const {
    return d_->transport;
}

void Playback::play() {
    if (!paused())
        return;
    if (d_->at_end() && !d_->loop)
        return record();
    d_->set_transport(Transport::replaying);
    if (d_->loop && (time() < d_->loop->start || time() >= d_->loop->end))
        d_->go_to(d_->loop->start);
}

void Playback::record() {
    if (recording())
        return;
    d_->loop.reset();
    d_->start_recording();
    d_->set_transport(Transport::recording);
}

void Playback::pause() {
    if (paused())
        return;
    d_->set_transport(Transport::paused);
    d_->runs.set_blend(std::nullopt);
    emit moved();
}

const std::optional<Spawn>& Playback::start() const {
    return d_->start;
}

const std::shared_ptr<const World>& Playback::world() const {
    return d_->world;
}

void Playback::restart() {
    restart_from(d_->start);
}

void Playback::restart_from(std::optional<Spawn> start) {
    d_->input.resume_from({});
    d_->replace_take({}, start);
    if (!paused())
        d_->set_transport(Transport::recording);
}

double Playback::time() const {
    return d_->runs.time();
}

double Playback::duration() const {
    return d_->take.duration();
}

void Playback::seek(double time) {
    if (recording())
        d_->set_transport(Transport::paused);
    d_->go_to(std::isnan(time) ? 0 : std::clamp(time, 0.0, duration()));
}

void Playback::step(int ticks) {
    pause();
    if (ticks < 0 || busy())
        return seek(time() + ticks * d_->document.preset().dt());
    // A key that is held down may ask for them faster than they can be run.
    constexpr int most_waiting = 5;
    d_->steps_owed = std::max(ticks, std::min(d_->steps_owed + ticks, most_waiting));
    d_->run_steps();
}

double Playback::speed() const {
    return d_->speed;
}

void Playback::set_speed(double speed) {
    d_->speed = std::clamp(speed, 0.01, 16.0);
    emit transport_changed();
}

const std::optional<LoopRange>& Playback::loop() const {
    return d_->loop;
}

void Playback::set_loop(std::optional<LoopRange> range) {
    if (range) {
        const auto [start, end] = std::minmax({range->start, range->end});
        range = {std::clamp(start, 0.0, duration()), std::clamp(end, 0.0, duration())};
        if (!(range->end - range->start >= d_->document.preset().dt()))
            range.reset();
    }
    if (std::exchange(d_->loop, range) == range)
        return;
    if (range && recording())
        d_->transport = Transport::replaying;
    emit transport_changed();
    if (range && !paused() && (time() < range->start || time() >= range->end || d_->runs.stale()))
        d_->go_to(range->start);
}

const Tape& Playback::take() const {
    return d_->take;
}

void Playback::set_take(Tape take) {
    d_->set_transport(Transport::paused);
    d_->replace_take(std::move(take), std::nullopt);
}

void Playback::revise_take(Tape take) {
    if (recording())
        d_->set_transport(Transport::paused);
    const double cursor = time();
    d_->take = std::move(take);
    d_->runs.take_replaced();
    d_->go_to(cursor);
    emit take_replaced();
}

void Playback::keep_as_earlier_take() {
    d_->earlier_take = d_->take;
}

void Playback::load_take(std::string_view path_or_name) {
    Warnings warnings;
    set_take(read_tape(built_in_tapes.find(path_or_name), warnings));
    for (const std::string& warning : warnings)
        d_->document.notify(qt_text(warning), Document::Severity::warning);
}

void Playback::save_take(const Path& file) const {
    if (is_built_in(file))
        throw Error(to_text(file) + ": built-in files are never overwritten; save it in another folder");
    write_file(file, tape_text(take()));
}

bool Playback::has_earlier_take() const {
    return !d_->earlier_take.rows.empty();
}

void Playback::restore_earlier_take() {
    if (!has_earlier_take())
        return;
    d_->set_transport(Transport::paused);
    d_->replace_take(std::exchange(d_->earlier_take, {}), d_->earlier_start);
}

const Tape& Playback::users_take() const {
    return d_->aside ? d_->aside->take : d_->take;
}

bool Playback::busy() const {
    return d_->runs.busy();
}

bool Playback::baking() const {
    return d_->runs.baking();
}

void Playback::settle() {
    d_->runs.settle();
}

void Playback::advance(double seconds) {
    d_->advance(seconds, QDeadlineTimer::Forever);
}

} // namespace feelbench
