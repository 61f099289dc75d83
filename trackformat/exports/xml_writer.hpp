#pragma once

#include <QXmlStreamWriter>

#include <initializer_list>
#include <string>
#include <string_view>

namespace camber {

/// Writes an XML file in UTF-8. Whatever a value holds stays text.
class XmlWriter {
public:
    struct Attribute {
        Attribute(const char* key, std::string_view text);
        Attribute(const char* key, double number);
        /// For a list of numbers, which may be of any length. Other text is cut down to one short line.
        [[nodiscard]] static Attribute verbatim(const char* key, const std::string& text);

        QString name;
        QString value;
    };
    using Attributes = std::initializer_list<Attribute>;

    /// An open element, which ends with this object.
    class Element {
    public:
        explicit Element(QXmlStreamWriter& stream) : stream_(&stream) {}
        Element(const Element&) = delete;
        Element& operator=(const Element&) = delete;
        ~Element() { stream_->writeEndElement(); }

    private:
        QXmlStreamWriter* stream_;
    };

    explicit XmlWriter(const char* root, Attributes attributes = {}, int indent = 1);

    [[nodiscard]] Element open(const char* name, Attributes attributes = {});
    /// An element with no children.
    void add(const char* name, Attributes attributes = {});
    /// Drops the characters that XML forbids.
    void addText(const char* name, Attributes attributes, const std::string& text);
    void addCharacterData(const char* name, const std::string& text);

    /// The file. Only the root may still be open.
    [[nodiscard]] std::string finish();

private:
    void start(const char* name, Attributes attributes);

    QByteArray bytes_;
    QXmlStreamWriter stream_;
};

} // namespace camber
