#pragma once

#include "trackformat/error.hpp"

#include <QBuffer>
#include <QStringEncoder>
#include <QXmlStreamReader>

#include <string>
#include <string_view>

namespace camber {

/// The file ends inside an element. What came before may still be of use.
class XmlCutOff : public Error {
public:
    using Error::Error;
};

/// Walks the elements of an XML file, ignoring namespaces. Throws Error on whatever is malformed, cut off or endless.
class XmlReader {
public:
    /// Stands at the root element, which must be named `root`.
    XmlReader(std::string_view bytes, std::string_view root);

    /// Moves to the next child of the current element. If there is none, leaves that element and returns false.
    /// Each child must be read to its end: by text(), by skip(), or by nextChild() until it returns false.
    [[nodiscard]] bool nextChild();
    [[nodiscard]] std::string text();
    void skip();

    [[nodiscard]] bool is(std::string_view name) const { return name_ == name; }
    [[nodiscard]] const std::string& name() const { return name_; }
    /// Empty if the element has none of that name.
    [[nodiscard]] std::string attribute(std::string_view name) const;
    [[nodiscard]] int line() const { return static_cast<int>(xml_.lineNumber()) + linesSkipped_; }

private:
    QXmlStreamReader::TokenType nextToken();
    void appendUtf8(std::string& text, QStringView more) const;

    QBuffer device_;
    QXmlStreamReader xml_;
    mutable QStringEncoder toUtf8_ = QStringEncoder(QStringEncoder::Utf8);
    std::string name_;
    QXmlStreamAttributes attributes_; ///< Qt copies them all each time that it is asked.
    std::size_t depth_ = 0;
    int linesSkipped_ = 0;
};

} // namespace camber
