#include "rules/definition/settings.h"

#include <algorithm>
#include <optional>

#include "base/text.h"
#include "rules/definition/betza.h"
#include "rules/definition/zones.h"

namespace checkrook {
namespace {

// Of all the men together, which bounds the size of the move tables. Orthodox chess has 36.
constexpr size_t kMaxGaits = 1000;
constexpr size_t kMaxGlyphBytes = 8;

// A variety that is being defined.
struct Draft {
  VarietyFacts facts;
  std::shared_ptr<TableRules> rules = std::make_shared<TableRules>();
  ZoneReader zones{0, 0};
  size_t gaits = 0;

  // For the setting in hand.
  std::string_view subject;
  std::string_view value;
  Kind kind = kNoKind;  // If the subject is a man.

  KindOfMan& man() { return facts.men[kind - 1U]; }
};

absl::StatusOr<Kind> KindOfLetter(const Draft& draft, std::string_view letter) {
  const auto found = std::ranges::find(draft.facts.men, letter, &KindOfMan::fen_letter);
  if (found == draft.facts.men.end())
    return BadInput("there is no man \"", Abridged(letter, 20), '"');
  return static_cast<Kind>(found - draft.facts.men.begin() + 1);
}

absl::StatusOr<std::vector<Kind>> ListedKinds(const Draft& draft) {
  std::vector<Kind> kinds;
  for (const std::string_view letter : Words(draft.value == "none" ? "" : draft.value)) {
    ASSIGN_OR_RETURN(const Kind kind, KindOfLetter(draft, letter));
    if (std::ranges::count(kinds, kind) > 0) return BadInput(letter, " is listed twice");
    kinds.push_back(kind);
  }
  return kinds;
}

absl::Status SetKinds(const Draft& draft, KindSet& set) {
  ASSIGN_OR_RETURN(const std::vector<Kind> kinds, ListedKinds(draft));
  for (const Kind kind : kinds) set |= KindBit(kind);
  return absl::OkStatus();
}

absl::StatusOr<size_t> ChoiceOf(std::string_view word, std::string_view choices) {
  const std::vector<std::string_view> allowed = Words(choices);
  const auto found = std::ranges::find(allowed, word);
  if (found == allowed.end())
    return BadInput('"', Abridged(word, 40), "\" should be one of: ", choices);
  return static_cast<size_t>(found - allowed.begin());
}

// The choices are in the order of the type's values.
template <class T>
absl::Status Choose(const Draft& draft, T& field, std::string_view choices = "no yes") {
  ASSIGN_OR_RETURN(const size_t choice, ChoiceOf(draft.value, choices));
  field = static_cast<T>(choice);
  return absl::OkStatus();
}

absl::Status SetFlags(const Draft& draft, std::string_view choices,
                      const std::vector<bool*>& flags) {
  for (const std::string_view word : Words(draft.value == "none" ? "" : draft.value)) {
    ASSIGN_OR_RETURN(const size_t choice, ChoiceOf(word, choices));
    *flags[choice] = true;
  }
  return absl::OkStatus();
}

absl::Status SetNumber(std::string_view text, int least, int most, int& field) {
  const std::optional<int64_t> number = ParseInteger(Trim(text));
  if (!number || *number < least || *number > most)
    return BadInput('"', Abridged(text, 20), "\" should be a number from ", least, " to ", most);
  field = static_cast<int>(*number);
  return absl::OkStatus();
}

absl::Status SetSize(Draft& draft) {
  const std::vector<std::string_view> sides = Split(draft.value, 'x');
  if (sides.size() != 2) return BadInput("it should be files by ranks, as 12x8");
  RETURN_IF_ERROR(SetNumber(sides[0], 1, kMaxFiles, draft.facts.files));
  RETURN_IF_ERROR(SetNumber(sides[1], 1, kMaxRanks, draft.facts.ranks));
  draft.zones = ZoneReader(draft.facts.files, draft.facts.ranks);
  return absl::OkStatus();
}

// "BETZA", then "from ZONE" or "within ZONE" or both.
absl::StatusOr<Movement> ParseMovement(const Draft& draft, std::string_view text) {
  const std::vector<std::string_view> words = Words(text);
  Movement movement;
  ASSIGN_OR_RETURN(movement.gaits, ParseBetza(words.empty() ? "" : words[0]));
  const auto is_keyword = [](std::string_view word) { return word == "from" || word == "within"; };
  for (size_t i = 1; i < words.size();) {
    if (!is_keyword(words[i]))
      return BadInput('"', Abridged(words[i], 40), "\" should be \"from\", \"within\" or \";\"");
    Zone& zone = words[i] == "from" ? movement.from : movement.within;
    std::string places;
    while (++i < words.size() && !is_keyword(words[i])) places += Cat(words[i], ' ');
    ASSIGN_OR_RETURN(zone, draft.zones.Read(places));
  }
  return movement;
}

absl::Status AddMan(Draft& draft) {
  const std::string letter(draft.subject);
  if (!IsUpper(letter.back()) || letter.size() != (letter[0] == '+' ? 2 : 1))
    return BadInput("a man's letter should be one capital, with + before it for a promoted form");
  const size_t colon = draft.value.find(':');
  if (colon == std::string_view::npos || colon == 0)
    return BadInput("it should be a name, a colon and the moves, as \"camel: C\"");
  draft.facts.men.push_back({.name = std::string(Trim(draft.value.substr(0, colon))),
                             .fen_letter = letter,
                             .letter = letter.back(),
                             .glyphs = {letter, Lowered(letter)}});
  ManRules& rules = draft.rules->men.emplace_back();
  rules.in_hand = static_cast<Kind>(draft.facts.men.size());
  for (const std::string_view text : Split(draft.value.substr(colon + 1), ';')) {
    ASSIGN_OR_RETURN(rules.movements.emplace_back(), ParseMovement(draft, text));
    draft.gaits += rules.movements.back().gaits.size();
  }
  if (draft.gaits > kMaxGaits)
    return BadInput("the men have more than ", kMaxGaits, " directions of movement among them");
  return absl::OkStatus();
}

absl::Status SetPromotions(Draft& draft) {
  ASSIGN_OR_RETURN(const std::vector<Kind> kinds, ListedKinds(draft));
  if (!kinds.empty() && draft.kind == draft.rules->king) return BadInput("a king cannot promote");
  if (std::ranges::count(kinds, draft.rules->king) > 0)
    return BadInput("no man can promote to the king");
  const auto is_form = [&](Kind kind) { return draft.facts.men[kind - 1U].fen_letter[0] == '+'; };
  if (std::ranges::count_if(kinds, is_form) > 1)
    return BadInput("a man may have only one promoted form with +");
  draft.rules->men[draft.kind].promotions = kinds;
  return absl::OkStatus();
}

// Of the subject, or of every man.
absl::Status SetZone(Draft& draft, Zone ManRules::*field) {
  ASSIGN_OR_RETURN(const Zone zone, draft.zones.Read(draft.value));
  for (size_t kind = 1; kind < draft.rules->men.size(); ++kind) {
    if (draft.kind == kNoKind || draft.kind == kind) draft.rules->men[kind].*field = zone;
  }
  return absl::OkStatus();
}

absl::Status SetLetters(const Draft& draft, char& first, std::string& others) {
  for (const std::string_view word : Words(draft.value)) {
    if (word != "Kt" && (word.size() != 1 || !IsUpper(word[0])))
      return BadInput('"', Abridged(word, 20), "\" should be one capital letter");
    others += word == "Kt" ? 'N' : word[0];
  }
  first = others[0];
  others.erase(0, 1);
  return absl::OkStatus();
}

absl::Status AddFenLetters(Draft& draft) {
  for (const std::string_view word : Words(draft.value)) {
    const auto has_it = [&](const KindOfMan& man) {
      return man.fen_letter == word || man.other_fen_letters.find(word) != std::string::npos;
    };
    if (word.size() != 1 || !IsUpper(word[0]) || std::ranges::any_of(draft.facts.men, has_it))
      return BadInput('"', Abridged(word, 20), "\" should be a capital letter that no man has");
    draft.man().other_fen_letters += word;
  }
  return absl::OkStatus();
}

absl::Status SetGlyphs(Draft& draft) {
  const std::vector<std::string_view> glyphs = Words(draft.value);
  if (glyphs.size() > 2 || std::max(glyphs.front().size(), glyphs.back().size()) > kMaxGlyphBytes)
    return BadInput("it should be a character for White's man and one for Black's");
  draft.man().glyphs = {std::string(glyphs.front()), std::string(glyphs.back())};
  return absl::OkStatus();
}

absl::Status SetCastling(Draft& draft) {
  if (draft.value == "no") return absl::OkStatus();
  const int last = draft.facts.files - 1;
  std::vector<int>& files = draft.rules->castling_files;
  for (const std::string_view word : Words(draft.value))
    files.push_back(word.size() == 1 ? word[0] - 'a' : -1);
  if (draft.value == "yes") files = {2, last - 1};
  if (files.size() != 2 || files[0] < 0 || files[0] >= last || files[1] < 1 || files[1] > last)
    return BadInput("it should be yes, no, or the two files on which the king lands, as \"c g\"");
  return absl::OkStatus();
}

absl::Status SetPalace(Draft& draft) {
  if (draft.value == "none") return absl::OkStatus();
  ASSIGN_OR_RETURN(const BoardArea area, draft.zones.ReadArea(draft.value));
  const int last = draft.facts.ranks - 1;
  draft.facts.palaces = {
      area, {area.first_file, last - area.last_rank, area.last_file, last - area.first_rank}};
  return draft.zones.Define("palace", draft.value);
}

absl::Status AddArray(Draft& draft) {
  if (draft.subject == "start" || draft.subject.find('/') != std::string_view::npos)
    return BadInput("an array needs another name");
  draft.facts.arrays.push_back(
      {std::string(draft.subject.empty() ? "start" : draft.subject), std::string(draft.value)});
  return absl::OkStatus();
}

absl::Status SetAliases(Draft& draft) {
  for (const std::string_view alias : Split(draft.value, ',')) {
    if (PlainName(alias).empty()) return BadInput("it should be names with commas between them");
    draft.facts.aliases.emplace_back(Trim(alias));
  }
  return absl::OkStatus();
}

absl::Status SetKing(Draft& draft) {
  ASSIGN_OR_RETURN(draft.rules->king, KindOfLetter(draft, draft.value));
  return absl::OkStatus();
}

absl::Status SetEndings(Draft& draft) {
  Endings& ends = draft.rules->endings;
  return SetFlags(draft, "baring bare-king two-passes facing-kings",
                  {&ends.baring, &ends.bare_king, &ends.two_passes, &ends.facing_kings});
}

absl::Status SetDropRules(Draft& draft) {
  return SetFlags(draft, "one-pawn-a-file no-pawn-mate",
                  {&draft.rules->one_pawn_a_file, &draft.rules->no_mate_by_dropped_pawn});
}

enum class Subject : uint8_t { kNone, kName, kMan };

struct SettingKey {
  std::string_view key;
  Subject subject;
  absl::Status (*apply)(Draft& draft);
};

// Settings take effect in this order, whatever their order in the file.
constexpr auto kSettingKeys = std::to_array<SettingKey>({
    {"parent", Subject::kNone, [](Draft&) { return absl::OkStatus(); }},
    {"aliases", Subject::kNone, SetAliases},
    {"size", Subject::kNone, SetSize},
    {"points", Subject::kNone, [](Draft& d) { return Choose(d, d.facts.on_points); }},
    {"river", Subject::kNone,
     [](Draft& d) { return SetNumber(d.value, 0, d.facts.ranks - 1, d.facts.river); }},
    {"palace", Subject::kNone, SetPalace},
    {"zone", Subject::kName, [](Draft& d) { return d.zones.Define(d.subject, d.value); }},
    {"man", Subject::kName, AddMan},
    {"king", Subject::kNone, SetKing},
    {"pawns", Subject::kNone, [](Draft& d) { return SetKinds(d, d.rules->pawns); }},
    {"rooks", Subject::kNone, [](Draft& d) { return SetKinds(d, d.rules->rooks); }},
    {"unhoppable", Subject::kNone, [](Draft& d) { return SetKinds(d, d.rules->unhoppable); }},
    {"promotion", Subject::kMan, SetPromotions},
    {"promotion-zone", Subject::kNone,
     [](Draft& d) { return SetZone(d, &ManRules::promotion_zone); }},
    {"promotion-zone", Subject::kMan,
     [](Draft& d) { return SetZone(d, &ManRules::promotion_zone); }},
    {"promotion-rule", Subject::kNone,
     [](Draft& d) { return Choose(d, d.rules->promotion_rule, "forced optional shogi sittuyin"); }},
    {"limit", Subject::kMan,
     [](Draft& d) { return SetNumber(d.value, 0, 999, d.rules->men[d.kind].limit); }},
    {"hands", Subject::kNone,
     [](Draft& d) { return Choose(d, d.rules->hands, "none captures setup"); }},
    {"drop-zone", Subject::kNone, [](Draft& d) { return SetZone(d, &ManRules::drop_zone); }},
    {"drop-zone", Subject::kMan, [](Draft& d) { return SetZone(d, &ManRules::drop_zone); }},
    {"drop-rules", Subject::kNone, SetDropRules},
    {"castling", Subject::kNone, SetCastling},
    {"en-passant", Subject::kNone, [](Draft& d) { return Choose(d, d.rules->en_passant); }},
    {"passes", Subject::kNone, [](Draft& d) { return Choose(d, d.rules->passes); }},
    {"kings-may-face", Subject::kNone, [](Draft& d) { return Choose(d, d.rules->kings_may_face); }},
    {"endings", Subject::kNone, SetEndings},
    {"start", Subject::kNone, AddArray},
    {"start", Subject::kName, AddArray},
    {"fen", Subject::kMan, AddFenLetters},
    {"san", Subject::kMan,
     [](Draft& d) { return SetLetters(d, d.man().letter, d.man().other_letters); }},
    {"murray", Subject::kMan,
     [](Draft& d) { return SetLetters(d, d.man().murray_letter, d.man().other_murray_letters); }},
    {"glyphs", Subject::kMan, SetGlyphs},
});

bool IsKeyOf(const SettingKey& key, const VarietySetting& setting) {
  return key.key == setting.key && (key.subject == Subject::kNone) == setting.subject.empty();
}

absl::Status CheckKey(const VarietySetting& setting) {
  std::string known;
  for (const SettingKey& key : kSettingKeys) {
    if (IsKeyOf(key, setting)) return absl::OkStatus();
    if (!known.ends_with(key.key)) known += Cat(known.empty() ? "" : ", ", key.key);
  }
  if (std::ranges::count(kSettingKeys, setting.key, &SettingKey::key) == 0)
    return BadInput("there is no such setting; known are ", known);
  return BadInput(setting.subject.empty() ? "a letter or name should come before the \"=\""
                                          : "the \"=\" should follow the first word");
}

absl::Status ApplySetting(const SettingKey& key, const VarietySetting& setting, Draft& draft) {
  draft.subject = setting.subject;
  draft.value = setting.value;
  draft.kind = kNoKind;
  if (key.subject == Subject::kMan) {
    ASSIGN_OR_RETURN(draft.kind, KindOfLetter(draft, setting.subject));
  }
  return key.apply(draft);
}

bool TakesAsItMoves(const ManRules& rules) {
  return std::ranges::all_of(rules.movements, [](const Movement& movement) {
    return std::ranges::all_of(movement.gaits,
                               [](const Gait& gait) { return (gait.manner & kMayMove) != 0; });
  });
}

// Fills in what follows from the settings.
absl::Status CompleteMan(const VarietySection& section, Draft& draft) {
  KindOfMan& man = draft.man();
  ManRules& rules = draft.rules->men[draft.kind];
  man.royal = draft.kind == draft.rules->king;
  man.pawn = (draft.rules->pawns & KindBit(draft.kind)) != 0;
  man.rook = (draft.rules->rooks & KindBit(draft.kind)) != 0;
  man.unlettered = man.pawn && man.letter == 'P' && !TakesAsItMoves(rules);
  if (man.murray_letter == 0) man.murray_letter = man.letter;
  if (!rules.promotions.empty() && section.Find("promotion-zone") == nullptr &&
      section.Find("promotion-zone", man.fen_letter) == nullptr) {
    ASSIGN_OR_RETURN(rules.promotion_zone, draft.zones.Read("last"));
  }
  if (man.fen_letter[0] == '+') {
    ASSIGN_OR_RETURN(rules.in_hand, KindOfLetter(draft, man.fen_letter.substr(1)));
    if (rules.in_hand == draft.rules->king) return BadInput("the king has no promoted form");
  }
  return absl::OkStatus();
}

}  // namespace

absl::StatusOr<VarietyFacts> InterpretSettings(const VarietySection& section) {
  for (const VarietySetting& setting : section.settings)
    RETURN_IF_ERROR(AtSetting(setting, CheckKey(setting)));
  for (const std::string_view needed : {"size", "king", "start"}) {
    if (section.Find(needed) == nullptr)
      return BadInput(section.line, ": ", section.name, " needs the setting \"", needed, '"');
  }
  Draft draft{.facts = {.name = section.name}};
  draft.rules->men.emplace_back();
  for (const SettingKey& key : kSettingKeys) {
    for (const VarietySetting& setting : section.settings) {
      if (IsKeyOf(key, setting))
        RETURN_IF_ERROR(AtSetting(setting, ApplySetting(key, setting, draft)));
    }
  }
  for (draft.kind = 1; draft.kind <= draft.facts.men.size(); ++draft.kind) {
    RETURN_IF_ERROR(
        AtSetting(*section.Find("man", draft.man().fen_letter), CompleteMan(section, draft)));
  }
  draft.facts.has_hands = draft.rules->hands != Hands::kNone;
  draft.facts.rules = std::move(draft.rules);
  return std::move(draft.facts);
}

}  // namespace checkrook
