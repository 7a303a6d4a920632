#include "corpus/book/citation/printed_names.h"

#include <algorithm>
#include <utility>

#include "base/status.h"
#include "base/text.h"
#include "corpus/book/layout/book_text.h"
#include "corpus/book/layout/looks.h"
#include "corpus/book/ocr/glyphs.h"
#include "corpus/language/glossary.h"
#include "corpus/language/sides.h"

namespace checkrook {
namespace {

constexpr size_t kMostWordsOfName = 4;
constexpr size_t kMostLettersOfScrap = 7;

struct NameToken {
  std::string_view text;
  std::string core;  // Without the stops and specks at its ends.
  size_t letters = 0;
  bool stopped = false;
  bool after_gap = false;
};

bool IsDash(std::string_view text) {
  return text == "-" || text == "–" || text == "—" || text == "--";
}

// Where the word that opens the text ends: "J.H.Smith—Jones" is five.
size_t LengthOfNameToken(std::string_view text) {
  if (text[0] == '(') return std::min(text.find(')'), text.size() - 1) + 1;
  for (size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at);
    if (rest.starts_with("—") || rest.starts_with("–"))
      return at > 0 ? at : std::string_view("—").size();
    const bool after_stop = at > 1 && (text[at - 1] == '.' || text[at - 1] == ',');
    if (IsSpace(text[at]) || (after_stop && OpensWithCapital(rest))) return at;
  }
  return text.size();
}

NameToken NameTokenOf(std::string_view text, bool after_gap) {
  const std::vector<PlainWord> words = PlainWordsOf(text);
  const size_t end = words.empty() ? 0 : words.back().end;
  std::string_view core = words.empty() ? "" : text.substr(words[0].begin, end - words[0].begin);
  // A speck may stick to a name.
  if (core.size() > 4 && IsLower(core[0]) && IsUpper(core[1]) && IsLower(core[2]))
    core.remove_prefix(1);
  return {text, std::string(core), CountLetters(core).all(),
          text.find_first_of(".,:;", end) != std::string_view::npos, after_gap};
}

// The letters of "C o h n" make one.
std::vector<NameToken> NameTokensOf(std::string_view line) {
  constexpr size_t kLeastSpacedLetters = 4;
  std::vector<NameToken> tokens;
  for (line = Trim(line); !line.empty();) {
    const size_t gap = IndentOf(line);
    line.remove_prefix(gap);
    tokens.push_back(NameTokenOf(line.substr(0, LengthOfNameToken(line)), gap > 1));
    line.remove_prefix(tokens.back().text.size());
  }
  const auto is_letter = [](const NameToken& token) {
    return token.letters == 1 && WidthOf(token.core) == 1;
  };
  std::vector<NameToken> joined;
  for (size_t first = 0, end = 0; first < tokens.size(); first = end) {
    for (end = first + 1; end < tokens.size() && is_letter(tokens[end - 1]) &&
                          !tokens[end - 1].stopped && is_letter(tokens[end]);)
      ++end;
    if (end - first < kLeastSpacedLetters) end = first + 1;
    NameToken& word = joined.emplace_back(tokens[first]);
    for (size_t i = first + 1; i < end; ++i) {
      word.core += tokens[i].core;
      word.stopped = tokens[i].stopped;
      ++word.letters;
    }
  }
  return joined;
}

class NameParser {
 public:
  NameParser(std::string_view line, const Language* language)
      : line_(line), language_(language), tokens_(NameTokensOf(line)) {}

  NamesInLine Parse() {
    while (at_ < tokens_.size() && found_.names.size() < 2 && Take(tokens_[at_])) ++at_;
    const bool runs_on = !words_.empty() && !stopped_;
    if (words_.empty() && (!name_.given.empty() || !name_.particle.empty())) at_ = first_of_name_;
    Close();
    if (at_ < tokens_.size())
      found_.rest = line_.substr(static_cast<size_t>(tokens_[at_].text.data() - line_.data()));
    const bool beside = found_.names.size() == 2 && !found_.names[1].given.empty() && !runs_on;
    if (!beside && OpensWithSmallLetter(found_.rest)) return {};
    found_.opposed &= found_.names.size() == 2;
    return std::move(found_);
  }

 private:
  LanguageField FieldOf(const NameToken& token) const {
    static const Glossary words{
        &Language::versus,       &Language::honorific,   &Language::rank,     &Language::particle,
        &Language::castles,      &Language::resigns,     &Language::drawn,    &Language::game,
        &Language::opening,      &Language::diagram,     &Language::contest,  &Language::chess,
        &Language::library,      &Language::number_sign, &Language::takes,    &Language::check,
        &Language::mate,         &Language::article,     &Language::ordinals, &Language::variation,
        &Language::abbreviations};
    const std::vector<Term> terms = words.TermsIn(token.core);
    return terms.size() == 1 ? terms[0].field : nullptr;
  }

  // "With two pawns". After an initial, King and Bishop are players.
  static bool IsWordOfEndgame(const NameToken& token) {
    static const Glossary words{&Language::king,   &Language::queen,   &Language::rook,
                                &Language::bishop, &Language::knight,  &Language::pawn,
                                &Language::with,   &Language::and_word};
    return words.OccursIn(token.core, &kEnglish);
  }

  bool IsFollowedByName() const {
    return at_ + 1 < tokens_.size() &&
           (OpensWithCapital(tokens_[at_ + 1].core) || IsInitial(tokens_[at_ + 1]) ||
            FieldOf(tokens_[at_ + 1]) == &Language::particle);
  }

  // OCR makes "8." of "S.", and "IL." of "H.".
  static bool IsInitial(const NameToken& token) {
    const size_t width = WidthOf(token.core);
    if (width == 1) return token.stopped || OpensWithCapital(token.core);
    return width == 2 && token.stopped && token.letters > 0 && !OpensWithSmallLetter(token.core) &&
           token.core != "Kt" && token.core != "Pt";
  }

  bool Take(const NameToken& token) {
    if (token.text[0] == '(') return TakeBracket(token);
    const LanguageField field = FieldOf(token);
    if (const std::optional<Colour> side = SideOfHead(token.core, language_);
        side && (token.text.ends_with(':') || name_.given.empty() || !words_.empty())) {
      Close();
      name_.side = side;
      return found_.names.size() < 2;
    }
    if (TakeVersus(token, field)) return true;
    if (token.core.empty()) return true;
    const bool title =
        token.letters > 1 && (field == &Language::honorific || field == &Language::rank);
    if (title || IsInitial(token)) return TakeGiven(token, field);
    const bool small = OpensWithSmallLetter(token.core);
    if ((field == &Language::particle && IsFollowedByName() && !token.stopped) ||
        (small && token.letters == 3 && token.core[0] == 'v' && words_.empty() &&
         !name_.given.empty() && IsFollowedByName())) {
      if (stopped_ || token.after_gap) CloseIfWorded(token);
      if (!words_.empty()) Demote();
      AppendWord(IsInCapitals(token.core) ? Lowered(token.core) : token.core, name_.particle);
      return found_.names.size() < 2;
    }
    return small ? TakeScrap(token) : TakeWord(token, field);
  }

  bool TakeBracket(const NameToken& token) {
    if (words_.empty() || token.letters < 3) return false;
    if (const std::optional<Colour> side = SideOfHead(token.core, language_)) name_.side = side;
    stopped_ = true;
    return true;
  }

  bool TakeVersus(const NameToken& token, LanguageField field) {
    const bool opens = at_ == 0 || (words_.empty() && name_.given.empty() && found_.names.empty());
    const bool worded =
        field == &Language::versus && !(token.core == "V" && stopped_ && !words_.empty());
    if (opens && worded && token.core != "V") name_.side = kBlack;
    if (opens && worded && token.core != "V") return true;
    const bool speck = !stopped_ && WidthOf(token.text) <= 2 && !OpensWithCapital(token.core) &&
                       std::ranges::none_of(token.core, IsDigit) && field != &Language::particle &&
                       field != &Language::article && IsFollowedByName() &&
                       IsInitial(tokens_[at_ + 1]);
    if (words_.empty() || !found_.names.empty() || !(worded || IsDash(token.text) || speck))
      return false;
    if (worded && at_ + 1 == tokens_.size() && !name_.side) name_.side = kWhite;
    Close();
    found_.opposed = !speck || worded || IsDash(token.text);
    return true;
  }

  bool TakeGiven(const NameToken& token, LanguageField field) {
    // "Frank J. Marshall".
    if (words_.size() == 1 && name_.given.empty() && !stopped_ && !token.after_gap &&
        token.letters == 1) {
      Demote();
    } else if (!CloseIfWorded(token)) {
      return false;
    }
    if (name_.given.empty()) first_of_name_ = at_;
    if (field == &Language::versus && token.core == "v" && !name_.given.empty()) {
      AppendWord("v.", name_.particle);
    } else if (field != &Language::honorific || token.letters == 1) {
      const bool short_form = token.stopped || token.letters <= 2;
      AppendWord(
          Cat(token.letters == WidthOf(token.core) && (token.letters == 1 || field != nullptr)
                  ? Capitalised(token.core)
                  : token.core,
              short_form ? "." : ""),
          name_.given);
    }
    return Words(name_.given).size() <= kMostWordsOfName;
  }

  // OCR parts a name in small capitals anywhere.
  bool TakeScrap(const NameToken& token) {
    if (words_.empty()) return at_ == 0 && token.letters <= 2;
    const bool last = at_ + 1 == tokens_.size() ||
                      (token.stopped && !OpensWithSmallLetter(tokens_[at_ + 1].core));
    if (stopped_ || !last || name_.given.empty() || token.letters > kMostLettersOfScrap)
      return false;
    words_.back() += token.core;
    stopped_ = token.stopped;
    return true;
  }

  bool TakeWord(const NameToken& token, LanguageField field) {
    constexpr size_t kLettersForOneSpeck = 5;
    const auto figures = static_cast<size_t>(std::ranges::count_if(token.core, IsDigit));
    if (field != nullptr || token.letters < 3 || !OpensWithCapital(token.core) ||
        figures * kLettersForOneSpeck > token.letters || SeemsToHoldMove(token.core) ||
        token.core.find_first_not_of("KQRBNPIXtx^.'sq") == std::string::npos)
      return false;
    if (IsWordOfEndgame(token) && (!words_.empty() || at_ == 0 || !tokens_[at_ - 1].stopped))
      return false;
    if ((stopped_ || token.after_gap) && !CloseIfWorded(token)) return false;
    const bool divided = token.text.ends_with('-');
    words_.push_back(divided ? token.core + '-' : token.core);
    stopped_ = token.stopped || divided;
    return words_.size() <= kMostWordsOfName;
  }

  static void AppendWord(std::string_view word, std::string& words) {
    words += Cat(words.empty() ? "" : " ", word);
  }

  // The words so far were first names.
  void Demote() {
    for (const std::string& word : std::exchange(words_, {})) AppendWord(word, name_.given);
  }

  // False if that makes two.
  bool CloseIfWorded(const NameToken& next) {
    if (!words_.empty()) {
      found_.spaced |= next.after_gap && found_.names.empty();
      Close();
    }
    return found_.names.size() < 2;
  }

  void Close() {
    if (!words_.empty()) {
      name_.surname = std::move(words_.back());
      words_.pop_back();
      Demote();
      found_.names.push_back(std::move(name_));
    }
    name_ = {};
    stopped_ = false;
    first_of_name_ = at_;
  }

  std::string_view line_;
  const Language* language_;
  std::vector<NameToken> tokens_;
  size_t at_ = 0;
  NamesInLine found_;
  // Of the name in hand.
  PrintedName name_;
  std::vector<std::string> words_;
  size_t first_of_name_ = 0;
  bool stopped_ = false;
};

}  // namespace

std::string PrintedName::Whole() const { return Squeezed(Cat(given, ' ', particle, ' ', surname)); }

NamesInLine NamesOpening(std::string_view line, const Language* language) {
  return NameParser(line, language).Parse();
}

std::optional<Colour> SideOfHead(std::string_view word, const Language* language) {
  constexpr int kOneMisreading = 80;
  constexpr size_t kLeastLetters = 4;
  constexpr size_t kMostBytes = 16;
  if (word.size() < kLeastLetters || word.size() > kMostBytes) return std::nullopt;
  std::string plain = PlainSpelling(word);
  std::erase_if(plain, [](char c) { return IsAsciiByte(c) && !IsAlphanumeric(c); });
  const std::span<const Language* const> all = Languages();
  for (const Language* own : all) {
    if (language != nullptr && own != language && own != &kEnglish) continue;
    for (const Colour side : {kWhite, kBlack}) {
      for (const std::string_view name : Split(side == kWhite ? own->white : own->black, '|')) {
        const std::string right = PlainSpelling(name);
        const bool likely = own == language || (language == nullptr && own == &kEnglish);
        if (right == plain ||
            (likely && right.size() > kLeastLetters && plain.size() <= right.size() + 1 &&
             plain.size() >= right.size() && ocr::IsWithinEditCost(right, plain, kOneMisreading)))
          return side;
      }
    }
  }
  return std::nullopt;
}

}  // namespace checkrook
