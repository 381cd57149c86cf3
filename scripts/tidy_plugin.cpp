// A plugin that keeps clang-tidy's checks out of the system's headers. Version 14 runs every check
// on them and then discards what it found, which is most of its time. tidy.py builds and loads this.
#include <clang-tidy/ClangTidyCheck.h>
#include <clang-tidy/ClangTidyModule.h>
#include <clang-tidy/ClangTidyModuleRegistry.h>

#include <vector>

namespace {

using clang::ast_matchers::MatchFinder;
using clang::ast_matchers::translationUnitDecl;
using namespace clang::tidy;

/// Reports nothing. It narrows the part of the syntax tree that the other checks are shown.
class SkipSystemHeaders : public ClangTidyCheck {
public:
    using ClangTidyCheck::ClangTidyCheck;

    void registerMatchers(MatchFinder* finder) override {
        finder->addMatcher(translationUnitDecl(), this);
    }

    void check(const MatchFinder::MatchResult& result) override {
        std::vector<clang::Decl*> ours;
        for (clang::Decl* declaration : result.Context->getTranslationUnitDecl()->decls()) {
            const clang::SourceLocation place = declaration->getLocation();
            if (place.isValid() && !result.SourceManager->isInSystemHeader(place)) {
                ours.push_back(declaration);
            }
        }
        result.Context->setTraversalScope(ours);
    }
};

class Module : public ClangTidyModule {
public:
    void addCheckFactories(ClangTidyCheckFactories& factories) override {
        factories.registerCheck<SkipSystemHeaders>("gamehost-skip-system-headers");
    }
};

const ClangTidyModuleRegistry::Add<Module> registration{"gamehost", "Skips system headers."};

}  // namespace
