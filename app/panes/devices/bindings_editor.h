#pragma once

#include "app/panes/devices/pad_settings.h"

#include <QWidget>

class QGridLayout;
class QPushButton;

namespace feelbench {

class LiveInput;
class PadDriver;

/// Two keys and a gamepad button for each control. Click one, then press what should take its place.
class BindingsEditor : public QWidget {
    Q_OBJECT
public:
    BindingsEditor(LiveInput& input, PadDriver& driver, QWidget* parent = nullptr);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// One of a control's keys, or else an action's button.
    struct Cell {
        QPushButton* button;
        std::optional<Control> control;
        int slot = 0;
        std::optional<PadAction> action;
    };

    void add_cell(int row, int column, Cell cell);
    void listen(std::optional<std::size_t> cell);
    void take_key(const Cell& cell, int key);
    void show_bindings();

    LiveInput& input_;
    PadDriver& driver_;
    QGridLayout* grid_;
    std::vector<Cell> cells_;
    std::optional<std::size_t> listening_;
};

} // namespace feelbench
