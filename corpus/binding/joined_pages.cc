#include "corpus/binding/joined_pages.h"

#include <algorithm>
#include <map>

#include "base/text.h"
#include "corpus/binding/file_names.h"
#include "corpus/container/limits.h"
#include "corpus/container/signature.h"
#include "corpus/document/pages.h"
#include "corpus/formats/format_table.h"

namespace checkrook {
namespace {

void FillImprint(const Imprint& given, Imprint& imprint) {
  if (imprint.title.empty()) imprint.title = given.title;
  if (imprint.author.empty()) imprint.author = given.author;
  if (imprint.published == 0) imprint.published = given.published;
}

// Of a page, before its number in the book is known. "chapter3.html" is not page 3.
std::string LabelByName(std::string_view path, bool is_scanned, size_t place) {
  const std::string_view stem = PartsOfName(path).stem;
  std::optional<NumberedName> name = NumberInStem(stem, 1);
  if (!name || !HasPageWord(*name)) name = NumberInStem(stem, 0);
  if (name && (is_scanned || IsNamedAsPage(*name))) return Cat(name->number);
  return is_scanned ? Cat(place) : "";
}

// What the pages of one format have given so far.
struct PageYield {
  size_t whole = 0;  // The size of their files,
  size_t done = 0;   // and of those that have been read.
  int64_t bytes = 0;
  int64_t lines = 0;
};

class PageJoiner : public GameSink {
 public:
  PageJoiner(const Chunk& chunk, SourceText& book, Pictures pictures)
      : source_(*chunk.source), book_(book), pictures_(pictures) {
    for (const PagePart& part : chunk.pages->parts)
      yields_[ExtensionOf(LastNameOf(part.path))].whole += static_cast<size_t>(part.loader.size);
  }

  void OnGame(const Game& /*game*/) override {}
  void OnFault(const Fault& fault) override { faults_.emplace_back(fault).line += lines_; }
  void OnPictureFile(const std::string& path, const std::string& stamp) override {
    picture_files_.emplace_back(path, stamp);
  }

  absl::Status Add(const PagePart& part) {
    files_.push_back({part.path, lines_ + 1});
    const size_t faults_before = faults_.size();
    std::shared_ptr<const SourceCorrections> corrections;
    absl::StatusOr<Document> page = Read(part, corrections);
    if (absl::IsUnavailable(page.status()) || absl::IsCancelled(page.status()))
      return page.status();
    if (!page.ok()) {
      unread_.emplace_back(part.path, page.status());
      page = Document();
    }
    // Each file has a line, so that it can be cited.
    if (page->pages.empty()) AppendLine({}, *page);
    const int64_t count = LastLineNumber(*page);
    if (corrections != nullptr) AddCorrections(*corrections, count);
    for (size_t i = faults_before; i < faults_.size(); ++i)
      faults_[i].line = std::clamp(faults_[i].line, lines_ + 1, lines_ + count);
    const size_t bytes_before = bytes_;
    Append(*std::move(page), part);
    lines_ += count;
    PageYield& yield = yields_[ExtensionOf(LastNameOf(part.path))];
    yield.done += static_cast<size_t>(part.loader.size);
    yield.bytes += static_cast<int64_t>(bytes_ - bytes_before);
    yield.lines += count;
    if (bytes_ > kMaxBookBytes || WillPass(yield.bytes, kMaxBookBytes, yield.done, yield.whole))
      return TooLarge("one book", kMaxBookBytes);
    if (WillPass(yield.lines, kMaxBookLines, yield.done, yield.whole)) return TooManyLines();
    return CheckBookLines(lines_);
  }

  absl::Status Finish(GameSink& sink) {
    if (unread_.size() == files_.size())
      return Within(LastNameOf(unread_[0].first), unread_[0].second);
    NumberByRunningHeads(book_.document);
    sink.OnPageFiles(files_);
    for (const auto& [path, stamp] : picture_files_) sink.OnPictureFile(path, stamp);
    for (const auto& [path, status] : unread_) sink.OnUnreadPage(path, MessageOf(status));
    for (const Fault& fault : faults_) sink.OnFault(fault);
    return absl::OkStatus();
  }

 private:
  absl::StatusOr<Document> Read(const PagePart& part,
                                std::shared_ptr<const SourceCorrections>& corrections) {
    ASSIGN_OR_RETURN(const Chunk chunk, part.loader.load());
    RETURN_IF_ERROR(chunk.failure);
    Source page = *chunk.source;
    page.options.ocr &= source_.options.ocr;
    if (page.format == SourceFormat::kSkipped) return BadInput("is ", page.why_skipped);
    // A page of nothing but moves is a part of the book all the same.
    if (RowOf(page.format).read == nullptr) page.format = SourceFormat::kText;
    if (book_.format == SourceFormat::kPages) book_.format = page.format;
    corrections = page.corrections;
    return DocumentOf(chunk.bytes, page, *this, pictures_);
  }

  void AddCorrections(const SourceCorrections& corrections, int64_t count) {
    FillImprint(corrections.imprint, book_.corrections.imprint);
    for (LineCorrection correction : corrections.lines) {
      if (correction.first_line > count) {
        OnFault(
            {.line = count,
             .kind = FaultKind::kCorrection,
             .message = Cat(correction.origin, ": not applied: the page ends at line ", count)});
        continue;
      }
      correction.first_line += lines_;
      correction.last_line = std::min(correction.last_line, count) + lines_;
      book_.corrections.lines.push_back(std::move(correction));
    }
  }

  void Append(Document file, const PagePart& part) {
    Document& book = book_.document;
    FillImprint(file.metadata, book.metadata);
    book.recognised |= file.recognised;
    for (DocumentPage& page : file.pages) {
      const bool is_alone = file.pages.size() == 1;
      if (is_alone && !part.label.empty()) {
        page.label = part.label;
        page.counted = false;
      } else if (page.counted || (is_alone && page.label.empty())) {
        const size_t place = book.pages.size() + 1;
        page.label = is_alone ? LabelByName(part.path, page.counted, place) : Cat(place);
        page.counted = true;
      }
      for (DocumentBlock& block : page.blocks) {
        for (BlockLine& line : block.lines) {
          line.number += lines_;
          for (const DocumentSpan& span : line.spans) bytes_ += span.text.size();
        }
      }
      book.pages.push_back(std::move(page));
    }
  }

  const Source& source_;
  SourceText& book_;
  Pictures pictures_;
  std::vector<std::pair<std::string, std::string>> picture_files_;
  std::vector<PageFile> files_;
  std::vector<std::pair<std::string, absl::Status>> unread_;
  std::vector<Fault> faults_;  // They wait until the sink can cite them.
  int64_t lines_ = 0;          // Before the page that is being read.
  size_t bytes_ = 0;
  std::map<std::string, PageYield> yields_;  // By extension.
};

}  // namespace

Chunk ChunkOfPages(const Binding& binding, Source source, std::string_view archive,
                   const std::function<PageLoader(const std::string& page)>& loader_of) {
  auto book = std::make_shared<BookOfPages>(
      BookOfPages{.imprint = binding.imprint, .missing_pages = binding.missing_pages});
  for (const auto& [path, label] : binding.pages)
    book->parts.push_back(
        {archive.empty() ? path : SourcePath(archive, path), label, loader_of(path)});
  source.format = SourceFormat::kPages;
  if (source.corrections != nullptr) source.options = source.corrections->Over(source.options);
  return {.source = std::make_shared<Source>(std::move(source)), .pages = std::move(book)};
}

std::vector<Chunk> RecognitionChunks(const Chunk& book) {
  const ReadOptions& options = book.source->options;
  std::vector<Chunk> chunks;
  if (book.pages == nullptr || !options.ocr || options.recognitions == nullptr) return chunks;
  for (const PagePart& part : book.pages->parts) {
    Chunk& chunk = chunks.emplace_back(book);
    chunk.pages = std::make_shared<BookOfPages>(BookOfPages{{part}});
    chunk.last = false;
  }
  return chunks;
}

// Whatever goes wrong will do so again when the book is read, and be reported then.
void RecogniseAhead(const Chunk& chunk) {
  const absl::StatusOr<Chunk> page = chunk.pages->parts.front().loader.load();
  if (!page.ok() || !page->failure.ok() || !RowOf(page->source->format).binary) return;
  SourceText unused;
  PageJoiner faults(chunk, unused, Pictures::kSeen);
  DocumentOf(page->bytes, *page->source, faults, Pictures::kSeen).IgnoreError();
}

absl::Status JoinPages(const Chunk& chunk, SourceText& book, GameSink& sink, Pictures pictures) {
  const BookOfPages& pages = *chunk.pages;
  RETURN_IF_ERROR(CheckSheets(std::ssize(pages.parts)));
  book.document.metadata = pages.imprint;
  PageJoiner joiner(chunk, book, pictures);
  for (const LineCorrection& correction : std::exchange(book.corrections.lines, {})) {
    joiner.OnFault({.line = 1,
                    .kind = FaultKind::kCorrection,
                    .message = Cat(correction.origin,
                                   ": not applied: a correction to a line must stand under its "
                                   "page's heading, such as [0012.txt]")});
  }
  if (pages.missing_pages > 0) {
    joiner.OnFault({.line = 1,
                    .kind = FaultKind::kMissing,
                    .message = Cat("the METS file lists ", Counted(pages.missing_pages, "page"),
                                   " whose text is not here")});
  }
  for (const PagePart& part : pages.parts) {
    if (chunk.source->options.IsInterrupted()) return absl::CancelledError("interrupted");
    RETURN_IF_ERROR(joiner.Add(part));
  }
  return joiner.Finish(sink);
}

}  // namespace checkrook
