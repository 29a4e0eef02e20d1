#pragma once

#include "core/kernel/params/param.h"

#include <QWidget>

namespace feelbench {

class Document;
class PickedModifier;
struct Report;

/// One parameter of the open preset in one row: label, slider, typed value, unit and reset. It edits the document
/// and follows it, and is disabled while the preset has no such key. Its object name is the key. A formula has its
/// text and its working below that row.
class ParamEditor : public QWidget {
    Q_OBJECT
public:
    ParamEditor(Document& document, std::string key, QWidget* parent = nullptr);
    ~ParamEditor() override;

    const std::string& key() const;
    /// For a student, who is then told of no key. What is left out stays the row's own.
    void set_wording(const QString& label, const std::optional<std::string>& unit);
    void set_slider_range(Range range);
    /// Shows and edits that modifier's value, or with null the preset's own.
    void set_modifier(std::shared_ptr<const PickedModifier> modifier);
    /// What modifiers have made of it at the cursor, if anything.
    void set_live_value(const std::optional<Value>& value);
    /// The tick at the cursor, whose numbers a formula shows.
    void show_tick(const Report& report);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Private;
    std::unique_ptr<Private> d_;
};

} // namespace feelbench
