#include "trackformat/table/column_names.hpp"

#include <algorithm>

namespace camber::table {
namespace {

struct QuantityNames {
    std::string_view label;
    std::string_view words; ///< The surest first.
};

/// In the order of Quantity. A word with * counts in CSV only, since a `.data` file keeps such a column as the user's
/// notes. One with ! counts in `.data` only: a logger's roll is its car's.
constexpr QuantityNames kQuantityNames[] = {
    {"east", " east easting eastings* x rechtswert* ost* "},
    {"north", " north northing northings* y hochwert* nord* "},
    {"south", " south* z "},
    {"height", " height elevation altitude ele elev* alt up* h* höhe* hoehe* altura* "},
    {"width", " width w breite* largeur* ancho* "},
    {"left width", " wleft* widthleft* leftwidth* wl* left* "},
    {"right width", " wright* widthright* rightwidth* wr* right* "},
    {"bank", " bank banking roll! phi* camber* superelevation* cant* "},
    {"latitude", " latitude lat breitengrad* latitud* latitudine* "},
    {"longitude", " longitude lon lng long längengrad* longitud* longitudine* "},
    {"row number", " n no nr number id i index row point corner "},
};

std::size_t rankOf(const QuantityNames& names, const std::string& word, char ownMark) {
    return std::min(names.words.find(' ' + word + ' '), names.words.find(' ' + word + ownMark));
}

} // namespace

std::string_view nameOf(Quantity quantity) {
    return kQuantityNames[static_cast<std::size_t>(quantity)].label;
}

std::optional<Quantity> quantityInData(const std::string& word) {
    const auto found = std::ranges::find_if(kQuantityNames, [&word](const QuantityNames& names) {
        return rankOf(names, word, '!') != std::string_view::npos;
    });
    return found == std::end(kQuantityNames) ? std::nullopt
                                             : std::optional(static_cast<Quantity>(found - kQuantityNames));
}

std::size_t rankInCsv(Quantity quantity, const std::string& word) {
    return rankOf(kQuantityNames[static_cast<std::size_t>(quantity)], word, '*');
}

} // namespace camber::table
