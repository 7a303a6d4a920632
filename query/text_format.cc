#include "base/text.h"
#include "query/formats.h"
#include "schema/comment_codec.h"

namespace checkrook {
namespace {

constexpr size_t kLongestQuotation = 400;

class TextHitWriter : public HitWriter {
 public:
  explicit TextHitWriter(OutputStyle style) : style_(std::move(style)) {}

  std::string Write(const Hit& hit) override {
    std::string text = Cat(Painted(style_.ShownPath(hit.ref.source->path), "35"), ':',
                           Painted(std::to_string(hit.line), "32"), ": ",
                           Printable(GameHeading(hit.game(), hit.ref.number)), ": ",
                           Painted(PlaceLabel(hit), "1"));
    std::string qualifiers;
    for (const std::string& qualifier : Qualifiers(hit))
      qualifiers += Cat(qualifiers.empty() ? "" : ", ", qualifier);
    if (!qualifiers.empty()) text += Cat(" (", Printable(qualifiers), ')');
    if (const std::string citation = Citation(*hit.ref.source); !citation.empty())
      text += Cat("\n  ", Printable(citation));
    if (const std::string prose = Quotation(hit); !prose.empty())
      text += Cat("\n  \"", Printable(Abridged(prose, kLongestQuotation)), '"');
    return text + '\n';
  }

 private:
  // What the author says of the cited move, or failing that of the position before it.
  static std::string Quotation(const Hit& hit) {
    const std::string of_move = hit.spot.move != kRootNode ? ProseOf(hit.move_comment) : "";
    return of_move.empty() ? ProseOf(hit.comment) : of_move;
  }

  std::string Painted(std::string_view text, std::string_view code) const {
    return style_.colour ? Cat("\x1b[", code, 'm', Printable(text), "\x1b[0m") : Printable(text);
  }

  OutputStyle style_;
};

}  // namespace

std::unique_ptr<HitWriter> MakeTextWriter(const OutputStyle& style) {
  return std::make_unique<TextHitWriter>(style);
}

}  // namespace checkrook
