#pragma once

#include <QWidget>

#include <functional>

class QFormLayout;

namespace feelbench {

class Document;
class LevelEditor;
struct Solid;
struct PieceNumbers;

/// The selected piece's dimensions, to be typed. Rows that do not apply to it are hidden.
class PieceForm : public QWidget {
    Q_OBJECT
public:
    PieceForm(Document& document, LevelEditor& editor, QWidget* parent = nullptr);

    void refresh();

private:
    void add_axis_names();
    void add_numbers(const PieceNumbers& numbers);
    void add_volume_rows();
    void add_solid_rows();
    /// `show` fills the row from the selected solid.
    void add_solid_row(const QString& label, QWidget* field, const std::function<void(const Solid&)>& show);
    void edit_solid(const QString& action, const std::function<void(Solid&)>& change);

    Document& document_;
    LevelEditor& editor_;
    QFormLayout* form_;
    /// One for each row. It returns whether the row applies.
    std::vector<std::function<bool()>> refreshers_;
};

} // namespace feelbench
