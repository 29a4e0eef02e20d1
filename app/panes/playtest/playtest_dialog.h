#pragma once

#include "app/document/job.h"
#include "core/playtest/playtest.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;

namespace feelbench {

class Document;

/// Writes the playtest page, for the open level and for the presets that are ticked.
class PlaytestDialog : public QDialog {
    Q_OBJECT
public:
    PlaytestDialog(Document& document, QWidget* parent = nullptr);

    /// Takes a path or a built-in's name. These two throw an Error.
    void add_preset(std::string_view path_or_name);
    void write_page(const Path& file);
    Job& job() { return job_; }

private:
    QPushButton* make_add_button();
    void follow_document();
    void show_kind();
    /// As the rows of the list have them: the open preset, B, and those that were added.
    std::vector<PlaytestVariant> offered() const;
    Playtest playtest() const;

    Document& document_;
    std::vector<PlaytestVariant> added_;
    std::vector<Path> added_files_;
    Path written_;
    QListWidget* list_;
    QLabel* kind_;
    QLineEdit* title_;
    QLineEdit* task_;
    QSpinBox* seconds_;
    QLabel* outcome_;
    QPushButton* save_;
    QPushButton* try_;
    Job job_;
};

} // namespace feelbench
