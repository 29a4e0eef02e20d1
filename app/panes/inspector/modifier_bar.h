#pragma once

#include <QWidget>

class QComboBox;

namespace feelbench {

class Document;
class ListTools;

/// Chooses whose values the inspector edits, the preset's own or a modifier's, and edits the list of modifiers.
class ModifierBar : public QWidget {
    Q_OBJECT
public:
    explicit ModifierBar(Document& document, QWidget* parent = nullptr);

    /// -1 for the preset's own values.
    int modifier() const;
    void pick(int modifier);

signals:
    void picked();

private:
    void refresh();

    Document& document_;
    QComboBox* modifiers_;
    ListTools* tools_;
    int opening_;
};

} // namespace feelbench
