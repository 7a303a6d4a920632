#include "corpus/language/glossary.h"

#include <algorithm>
#include <utility>

#include "base/text.h"

namespace checkrook {
namespace {

unsigned KeyOfWord(std::string_view word) {
  return static_cast<uint8_t>(word[0]) +
         256U * static_cast<uint8_t>(word.size() > 1 ? word[1] : '\0');
}

}  // namespace

bool Glossary::WordPattern::Fits(std::string_view word) const {
  if (word.size() < letters.size()) return false;
  if (open_before && open_after) return word.find(letters) != std::string_view::npos;
  if (open_before) return word.back() == letters.back() && word.ends_with(letters);
  return open_after ? word.starts_with(letters) : word == letters;
}

Glossary::Glossary(std::initializer_list<LanguageField> fields) {
  for (const LanguageField field : fields) {
    for (const Language* language : Languages()) {
      const std::vector<std::string_view> groups = Split(language->*field, ';');
      for (size_t group = 0; group < groups.size(); ++group) {
        for (const std::string_view phrase : Split(groups[group], '|'))
          Add(phrase, {.field = field, .group = group, .language = language});
      }
    }
  }
}

void Glossary::Add(std::string_view phrase, Entry entry) {
  for (PlainWord& word : PlainWordsOf(phrase)) {
    entry.words.push_back({.letters = std::move(word.text),
                           .open_before = phrase.substr(0, word.begin).ends_with('*'),
                           .open_after = phrase.substr(word.end).starts_with('*')});
  }
  if (entry.words.empty()) return;
  const WordPattern& first = entry.words[0];
  (first.open_before ? ends_of_compounds_ : entries_[KeyOfWord(first.letters)])
      .push_back(std::move(entry));
}

const Glossary::Entry* Glossary::EntryOpening(std::span<const PlainWord> words,
                                              const Language* language) const {
  const auto worth = [](const Entry& entry) {
    return std::pair(entry.words.size(), !entry.words[0].open_after);
  };
  const Entry* best = nullptr;
  const std::string_view first = words[0].text;
  const auto found = entries_.find(KeyOfWord(first));
  for (const std::span<const Entry> entries :
       {found == entries_.end() ? std::span<const Entry>() : found->second,
        std::span(ends_of_compounds_)}) {
    for (const Entry& entry : entries) {
      if (language != nullptr && entry.language != language && entry.language != &kEnglish)
        continue;
      size_t fitting = 0;
      while (fitting < std::min(words.size(), entry.words.size()) &&
             entry.words[fitting].Fits(words[fitting].text))
        ++fitting;
      if (fitting == entry.words.size() && (best == nullptr || worth(entry) > worth(*best)))
        best = &entry;
    }
  }
  return best;
}

std::vector<Term> Glossary::TermsIn(std::string_view text, const Language* language) const {
  std::vector<PlainWord> words = PlainWordsOf(text);
  std::vector<Term> terms;
  terms.reserve(words.size());
  for (size_t at = 0; at < words.size(); at += terms.back().words) {
    const Entry* entry = EntryOpening(std::span(words).subspan(at), language);
    const size_t length = entry == nullptr ? 1 : entry->words.size();
    terms.push_back({.field = entry == nullptr ? nullptr : entry->field,
                     .group = entry == nullptr ? 0 : entry->group,
                     .word = std::move(words[at].text),
                     .words = length,
                     .begin = words[at].begin,
                     .end = words[at + length - 1].end});
  }
  return terms;
}

bool Glossary::OccursIn(std::string_view text, const Language* language) const {
  const std::vector<PlainWord> words = PlainWordsOf(text);
  for (size_t at = 0; at < words.size(); ++at) {
    if (EntryOpening(std::span(words).subspan(at), language) != nullptr) return true;
  }
  return false;
}

LanguageField Glossary::FieldOpening(std::string_view text, const Language* language) const {
  const std::vector<PlainWord> words = PlainWordsOf(text);
  const Entry* entry = words.empty() ? nullptr : EntryOpening(words, language);
  return entry == nullptr ? nullptr : entry->field;
}

LanguageField Glossary::FieldOfWhole(std::string_view text) const {
  const std::vector<PlainWord> words = PlainWordsOf(text);
  const Entry* entry = words.empty() ? nullptr : EntryOpening(words, nullptr);
  return entry == nullptr || entry->words.size() < words.size() ? nullptr : entry->field;
}

}  // namespace checkrook
