// Reading a text as the fields of Language that its words belong to.
#ifndef CHECKROOK_CORPUS_LANGUAGE_GLOSSARY_H_
#define CHECKROOK_CORPUS_LANGUAGE_GLOSSARY_H_

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "corpus/language/language.h"
#include "corpus/language/letters.h"

namespace checkrook {

// A phrase of a glossary, or one word or number that it does not have.
struct Term {
  LanguageField field = nullptr;
  size_t group = 0;  // In a field that has groups.
  std::string word;  // The first, in plain spelling.
  size_t words = 1;  // How many.
  size_t begin = 0;  // In bytes of the text.
  size_t end = 0;
};

// Some fields of all languages. It matches whole words in any script, and ignores the marks
// between those of a phrase. Make it once, as a static; any thread may then use it.
class Glossary {
 public:
  Glossary(std::initializer_list<LanguageField> fields);

  // The longest phrase wins; then a whole word over a stem; then the field that was given first.
  // With a language, only its own words and English ones count.
  std::vector<Term> TermsIn(std::string_view text, const Language* language = nullptr) const;

  bool OccursIn(std::string_view text, const Language* language = nullptr) const;
  // The field of the text's first word, or of the one phrase that is all its words; else null.
  LanguageField FieldOpening(std::string_view text, const Language* language = nullptr) const;
  LanguageField FieldOfWhole(std::string_view text) const;

 private:
  struct WordPattern {
    std::string letters;
    bool open_before = false;
    bool open_after = false;

    bool Fits(std::string_view word) const;
  };
  struct Entry {
    std::vector<WordPattern> words;
    LanguageField field = nullptr;
    size_t group = 0;
    const Language* language = nullptr;
  };

  void Add(std::string_view phrase, Entry entry);
  const Entry* EntryOpening(std::span<const PlainWord> words, const Language* language) const;

  absl::flat_hash_map<unsigned, std::vector<Entry>> entries_;  // By the first two bytes.
  std::vector<Entry> ends_of_compounds_;
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_LANGUAGE_GLOSSARY_H_
