#pragma once

#include "app/panes/inspector/agent_edits.h"

#include <QWidget>

class QComboBox;
class QToolButton;

namespace feelbench {

/// The buttons that move, duplicate and remove one item of a list.
class ListTools : public QWidget {
    Q_OBJECT
public:
    explicit ListTools(const QString& noun, QWidget* parent = nullptr);
    void set_place(int index, int size);

signals:
    void asked(feelbench::ListEdit edit);

private:
    std::vector<std::pair<ListEdit, QToolButton*>> buttons_;
};

/// Chooses the group that the inspector shows, and edits the list of groups.
class GroupBar : public QWidget {
    Q_OBJECT
public:
    explicit GroupBar(Document& document, QWidget* parent = nullptr);

    /// -1 if there are no groups.
    int group() const;
    void show_group(int group);

signals:
    void group_changed();

private:
    void refresh();
    void follow_agent(int agent);

    Document& document_;
    QComboBox* groups_;
    ListTools* tools_;
};

/// A button with a menu of every behaviour, which adds one to the bar's group.
QWidget* add_behaviour_button(Document& document, GroupBar& bar);

} // namespace feelbench
