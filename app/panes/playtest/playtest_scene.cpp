#include "app/panes/playtest/playtest_scene.h"

#include "app/document/document.h"
#include "app/document/qt_text.h"
#include "app/playback/playback.h"

namespace feelbench {

PlaytestScene::PlaytestScene(Document& document, Playback& playback) : document_(document), playback_(playback) {
    connect(&document, &Document::opened, this, &PlaytestScene::start_take);
    connect(&document, &Document::set_aside_changed, this, [this](bool aside) {
        if (!aside && std::exchange(has_set_aside_, false))
            emit changed({});
    });
}

void PlaytestScene::show(const Playtest& playtest, std::size_t variant, Tape tape, double time) {
    waiting_.reset();
    // This ends any lesson.
    if (!has_set_aside_)
        document_.bring_back();
    playback_.pause();
    document_.set_aside();
    has_set_aside_ = true;
    Preset preset = playtest.variants[variant].preset;
    preset.name = playtest.variants[variant].name;
    waiting_ = {std::move(tape), time};
    document_.open(preset, playtest.level);
    emit changed(qt_text(preset.name));
}

void PlaytestScene::leave() {
    waiting_.reset();
    if (has_set_aside_)
        document_.bring_back();
}

bool PlaytestScene::has_solids_of(const Level& level) const {
    // A mesh's path is spelled in full in a playtest.
    const auto unnamed = [](Solid solid) {
        solid.file.clear();
        return solid;
    };
    return std::ranges::equal(level.solids, document_.level().solids, {}, unnamed, unnamed);
}

void PlaytestScene::start_take() {
    auto take = std::exchange(waiting_, std::nullopt);
    if (!take || !document_.is_set_aside())
        return;
    playback_.set_take(std::move(take->first));
    playback_.seek(take->second);
    if (playback_.duration() > 0)
        playback_.play();
}

} // namespace feelbench
