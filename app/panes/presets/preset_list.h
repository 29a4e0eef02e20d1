#pragma once

#include <QWidget>

class QLabel;
class QListWidget;

namespace feelbench {

class Document;

/// The built-in presets by category, over the description of the one that is open or has the keyboard's cursor.
class PresetList : public QWidget {
    Q_OBJECT
public:
    explicit PresetList(Document& document, QWidget* parent = nullptr);

signals:
    /// The list goes on showing the open preset, until the document says that another is.
    void chosen(const QString& file);

private:
    void fill();
    void restyle();
    void show_open();
    void show_description();

    Document& document_;
    QListWidget* list_;
    QLabel* description_;
};

} // namespace feelbench
