#include "model/links/ray_optics_link.h"

#include "model/links/link.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>
#include <lzma.h>
#include <msgpack/null_visitor.hpp>
#include <msgpack/unpack.hpp>

namespace fanlight::model {
namespace {

using files::InputError;

[[noreturn]] void refuseAsDamaged() {
    throw InputError(tr("This link is damaged, or part of it was cut off. Ask for it again."));
}

QByteArray unpackedLzma(QByteArray packed) {
    constexpr qsizetype headerSize = 13;
    constexpr std::uint64_t mostMemory = std::uint64_t{80} << 20;
    if (packed.size() <= headerSize)
        refuseAsDamaged();
    // Its stream has both a length and an end mark, and older liblzma takes only one of them.
    const auto length = qFromLittleEndian<quint64>(packed.constData() + 5);
    packed.replace(5, 8, QByteArray(8, '\xff'));
    QByteArray bytes(maxLinkedBytes + 1, Qt::Uninitialized);
    lzma_stream stream = LZMA_STREAM_INIT;
    stream.next_in = reinterpret_cast<const std::uint8_t*>(packed.constData());
    stream.avail_in = packed.size();
    stream.next_out = reinterpret_cast<std::uint8_t*>(bytes.data());
    stream.avail_out = bytes.size();
    const bool ended = lzma_alone_decoder(&stream, mostMemory) == LZMA_OK &&
                       lzma_code(&stream, LZMA_FINISH) == LZMA_STREAM_END;
    const auto size = static_cast<qsizetype>(std::min<quint64>(stream.total_out, length));
    lzma_end(&stream);
    if (size > maxLinkedBytes)
        throw InputError(
            tr("This link holds more than the limit of %L1 MiB.").arg(maxLinkedBytes >> 20));
    if (!ended && static_cast<quint64>(size) != length)
        refuseAsDamaged();
    return bytes.first(size);
}

/// The library gives its functions their names.
struct JsonBuilder : msgpack::null_visitor {
    std::vector<QJsonArray> open{1}; ///< A map's keys and values alternate.

    bool add(const QJsonValue& value) {
        open.back().append(value);
        return true;
    }
    bool visit_nil() { return add(QJsonValue::Null); }
    bool visit_ext(const char*, std::uint32_t) { return visit_nil(); }
    bool visit_bin(const char*, std::uint32_t) { return false; }
    bool visit_boolean(bool value) { return add(value); }
    bool visit_positive_integer(std::uint64_t value) { return add(static_cast<double>(value)); }
    bool visit_negative_integer(std::int64_t value) { return add(static_cast<double>(value)); }
    bool visit_float32(float value) { return add(value); }
    bool visit_float64(double value) { return add(value); }
    bool visit_str(const char* text, std::uint32_t size) {
        return add(QString::fromUtf8(text, size));
    }
    bool start_array(std::uint32_t) {
        constexpr std::size_t deepest = 100;
        open.emplace_back();
        return open.size() < deepest;
    }
    bool start_map(std::uint32_t size) { return start_array(size); }
    QJsonArray close() {
        QJsonArray items = std::move(open.back());
        open.pop_back();
        return items;
    }
    bool end_array() { return add(close()); }
    bool end_map() {
        const QJsonArray items = close();
        QVariantMap members;
        for (qsizetype i = 0; i + 1 < items.size(); i += 2)
            members.insert(items[i].toString(), items[i + 1]);
        return add(QJsonObject::fromVariantMap(members));
    }
};

} // namespace

bool isRayOpticsFragment(const QString& fragment) {
    // This is how the usual settings of LZMA begin in base64.
    return fragment.startsWith(u"XQAA");
}

QByteArray rayOpticsFileIn(const QString& fragment) {
    const QByteArray bytes =
        unpackedLzma(QByteArray::fromBase64(fragment.toLatin1(), QByteArray::Base64UrlEncoding));
    JsonBuilder builder;
    if (!msgpack::parse(bytes.constData(), bytes.size(), builder) ||
        !builder.open.front().first().isObject())
        refuseAsDamaged();
    return QJsonDocument(builder.open.front().first().toObject()).toJson(QJsonDocument::Compact);
}

} // namespace fanlight::model
