#pragma once

#include "app/panes/export/exporter.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTextBrowser;

namespace feelbench {

/// File > Export. It is not modal, so it can stay open while the preset is tuned.
class ExportDialog : public QDialog {
    Q_OBJECT
public:
    ExportDialog(Document& document, Playback& playback, QWidget* parent = nullptr);

    /// For the menu: open this dialog, export again, and the live link.
    const QList<QAction*>& commands() const { return commands_; }

protected:
    void showEvent(QShowEvent* event) override;

private:
    void lay_out();
    void add_commands();
    const ExportTarget& target() const;
    Path folder() const;
    void present();
    void take_target();
    void take_runtime();
    void browse();
    void start(ChangedFiles changed);
    void ask_about(const QStringList& files, const QString& in_use);
    void finish(const WrittenExport& result);
    void show_notes();

    Document& document_;
    Playback& playback_;
    Exporter exporter_;
    Exporter::Destination destination_; ///< of the export that was last asked for
    QString result_;                    ///< empty until it is done
    QList<QAction*> commands_;
    QComboBox* targets_;
    QComboBox* runtimes_;
    QLabel* summary_;
    QLineEdit* folder_;
    QCheckBox* with_take_;
    QCheckBox* linked_;
    QTextBrowser* notes_;
    QPushButton* open_folder_;
    QPushButton* export_;
};

} // namespace feelbench
