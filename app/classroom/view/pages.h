#pragma once

#include "model/figure/figure.h"

#include <QPdfWriter>

#include <memory>

class QCPPainter;

namespace fanlight::classroom {

/// Lays text and pictures down A4 pages. Sizes are in dots, of which there are 120 to the inch.
class Pages {
public:
    static constexpr double centimetre = 120 / 2.54;
    static constexpr double textSize = 18;
    static constexpr double lineSpacing = 1.4;

    /// It writes a PDF.
    Pages(QIODevice* file, const QString& title);
    /// It lays out every page, and paints only the one with that index.
    Pages(QImage* preview, int page, const QString& title);
    ~Pages();
    Q_DISABLE_COPY_MOVE(Pages)

    [[nodiscard]] QCPPainter& painter() { return *m_painter; }
    [[nodiscard]] double width() const { return m_area.width(); }
    [[nodiscard]] double heightOf(const QString& text, double size = textSize) const;

    [[nodiscard]] int count() const { return m_count; }
    /// Whether anything that is painted now will be seen.
    [[nodiscard]] bool isSeen() const { return m_writer || m_count == m_previewed + 1; }

    /// Begins one person's pages, which are numbered from 1 and have `owner` at their feet.
    void newSheet(const QString& owner = {});
    void newPage();
    /// Turns the page unless this much fits.
    void keepTogether(double height);
    /// Takes the next strip of the page, for the caller to paint in.
    QRectF take(double height);
    void skip(double height) { m_top += height; }
    void write(const QString& text, double size = textSize, model::Role role = model::Role::Text,
               double indent = 0);
    /// Short texts, across the page and then down.
    void writeColumns(const QStringList& texts, double size);
    /// A line to write on.
    void rule();

private:
    [[nodiscard]] QStringList linesOf(const QString& text, double size, double indent) const;

    void begin(QPaintDevice& device);

    std::unique_ptr<QPdfWriter> m_writer;
    int m_previewed = 0;
    QString m_title;
    QString m_owner;
    int m_count = 0;
    int m_number = 0; ///< Within the sheet.
    std::unique_ptr<QCPPainter> m_painter;
    QRectF m_area;
    double m_top = 0;
};

/// In the light theme.
[[nodiscard]] QByteArray printPdf(const QString& title, const std::function<void(Pages&)>& fill);

} // namespace fanlight::classroom
