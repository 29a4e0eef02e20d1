#pragma once

#include <QWidget>

#include <set>

class QLineEdit;
class QListWidget;

namespace feelbench {

class Document;

/// The numbers of the open preset that shape motion, to search and to tick.
class ParameterChecklist : public QWidget {
    Q_OBJECT
public:
    explicit ParameterChecklist(Document& document, QWidget* parent = nullptr);

    /// Those that are ticked and apply.
    std::vector<std::string> keys() const;
    void set_keys(const std::vector<std::string>& keys);

signals:
    void changed();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void list_rows();
    void filter();

    Document& document_;
    QLineEdit* search_;
    QListWidget* list_;
    QStringList listed_;
    std::set<std::string> ticked_;
};

} // namespace feelbench
