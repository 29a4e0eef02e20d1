#pragma once

#include "app/viewport/scene/shot.h"

#include <QObject>

namespace feelbench {

class Document;
class RenderWindow;

/// Draws all that comes from model files: the level's meshes, the player, the ghost and agents. It follows the
/// document, and prepares each model off the UI thread. Until one is ready, its show function draws nothing and
/// returns false.
class ModelStage : public QObject {
public:
    ModelStage(RenderWindow& window, Document& document);
    ~ModelStage() override;

    void show_level(const Shot& shot);
    bool show_player(const Shot& shot, const Moment& moment);
    bool show_ghost(const Shot& shot, const Moment& moment, const QColor& color);
    /// The agents of one group, the first of which is number `first` in the crowd.
    bool show_group(const Shot& shot, const Moment& moment, std::size_t group, std::size_t first, const QColor& color);
    /// Hides what was not shown since the last call.
    void finish_frame();
    /// Blocks until every model is ready.
    void settle();

private:
    class Slot;

    void follow_player();
    void follow_ghost();
    void follow_agents();
    void follow_level();
    std::vector<Slot*> slots_in_use() const;

    struct Private;
    std::unique_ptr<Private> d_;
};

} // namespace feelbench
