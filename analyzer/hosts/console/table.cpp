#include "hosts/console/table.h"

#include <algorithm>

#include "builtins/collections/collection.h"
#include "hosts/console/inspector.h"
#include "source/unicode.h"

namespace loopcast {
namespace {

struct Column {
  std::string title;
  std::vector<std::string> cells;

  void set(std::size_t row, std::string text) {
    cells.resize(std::max(cells.size(), row + 1));
    cells[row] = std::move(text);
  }
};
using Table = std::vector<Column>;

Completion<std::string> format_cell(Vm& vm, Value value) {
  InspectOptions options = TRY(InspectOptions::defaults(vm));
  const bool is_record = value.is_object() && !value.is_callable() && !TRY(is_array(vm, value));
  options.depth = is_record && TRY(enumerable_own_names(vm, value.as_object())).size() > 2 ? -1 : 0;
  options.max_array_length = 3;
  if (console_quirks(vm).one_entry_per_line) options.break_length = INFINITY;
  return to_utf8(TRY(inspect(vm, value, options)));
}

Completion<Table> tabulate_entries(Vm& vm, const std::vector<OrderedTable::Entry>& entries, bool has_keys,
                                   bool keys_are_values) {
  for (const auto& entry : entries) vm.keep(entry.key), vm.keep(entry.value);
  Table table{{.title = "(iteration index)"}, {.title = "Key"}, {.title = "Values"}};
  for (const auto& [key, value] : entries) {
    table[0].cells.push_back(std::to_string(table[0].cells.size()));
    if (has_keys) table[1].cells.push_back(TRY(format_cell(vm, key)));
    table[2].cells.push_back(TRY(format_cell(vm, keys_are_values ? key : value)));
  }
  if (!has_keys) table.erase(table.begin() + 1);
  return table;
}

Completion<Table> tabulate_properties(Vm& vm, Object* data, Value properties) {
  std::vector<PropertyKey> wanted;
  if (!properties.is_undefined()) {
    for (const Value name : TRY(create_list_from_array_like(vm, properties)))
      wanted.push_back(TRY(to_property_key(vm, name)));
  }
  Table table{{.title = "(index)"}};
  Column primitives{.title = "Values"};
  Object* column_numbers = vm.new_object(nullptr);  // An object, so that integer keys come first.
  Table columns;
  for (const PropertyKey row_key : TRY(enumerable_own_names(vm, data))) {
    const std::size_t row = table[0].cells.size();
    table[0].cells.push_back(row_key.utf8());
    const Value item = TRY(get(vm, data, row_key));
    if (!item.is_object() && properties.is_undefined()) {
      primitives.set(row, TRY(format_cell(vm, item)));
      continue;
    }
    for (const PropertyKey key : properties.is_undefined() ? TRY(enumerable_own_names(vm, item.as_object())) : wanted) {
      TRY(vm.spend(static_cast<std::int64_t>(row / 16) + 1));
      if (column_numbers->peek(vm, key).is_empty()) {
        column_numbers->put(vm, key, Value::number(columns.size()));
        columns.push_back({.title = key.utf8()});
      }
      if (!item.is_object() || !TRY(has_own_property(vm, item.as_object(), key))) continue;
      columns[column_numbers->peek(vm, key).as_int()].set(row, TRY(format_cell(vm, TRY(get(vm, item, key)))));
    }
  }
  for (const PropertyKey key : TRY(column_numbers->own_keys(vm))) {
    table.push_back(std::move(columns[column_numbers->peek(vm, key).as_int()]));
  }
  if (!primitives.cells.empty()) table.push_back(std::move(primitives));
  return table;
}

Completion<std::string> draw(Vm& vm, Table table) {
  const std::size_t rows = table[0].cells.size();
  const auto width_of = [&](const std::string& cell) {
    return console_quirks(vm).measures_table_cells ? display_width(cell) : to_utf16(cell).size();
  };
  std::vector<std::size_t> widths;
  for (Column& column : table) {
    column.cells.resize(rows);
    column.cells.insert(column.cells.begin(), column.title);
    std::size_t& width = widths.emplace_back();
    for (const std::string& cell : column.cells) width = std::max(width, width_of(cell));
  }
  const auto rule = [&](std::string line, std::string_view crossing, std::string_view end) {
    for (const std::size_t& width : widths) {
      for (std::size_t count = 0; count < width + 2; ++count) line += "─";
      line += &width == &widths.back() ? end : crossing;
    }
    return line;
  };
  std::string text = rule("┌", "┬", "┐\n");
  TRY(vm.check_allocation(static_cast<double>(text.size()) * static_cast<double>(rows)));
  for (std::size_t row = 0; row <= rows; ++row) {
    for (std::size_t index = 0; index < table.size(); ++index) {
      const std::string& cell = table[index].cells[row];
      const std::size_t spare = widths[index] - width_of(cell);
      const std::size_t before = console_quirks(vm).centers_table_cells ? spare / 2 : 0;
      text += "│ " + std::string(before, ' ') + cell + std::string(spare - before + 1, ' ');
    }
    text += row == 0 ? "│\n" + rule("├", "┼", "┤\n") : "│\n";
  }
  return text + rule("└", "┴", "┘");
}

}  // namespace

Completion<std::string> format_table(Vm& vm, Object* data, Value properties) {
  if (auto* collection = data->as<Collection>(); collection != nullptr && !collection->is_weak()) {
    return draw(vm, TRY(tabulate_entries(vm, collection->entries(), collection->is_map(), false)));
  }
  if (auto* iterator = data->as<CollectionIterator>()) {
    const IterationKind kind = iterator->iteration_kind();
    const bool has_keys = iterator->is_of_map() && kind == IterationKind::kEntries;
    return draw(vm, TRY(tabulate_entries(vm, iterator->remaining_entries(), has_keys, kind == IterationKind::kKeys)));
  }
  return draw(vm, TRY(tabulate_properties(vm, data, properties)));
}

}  // namespace loopcast
