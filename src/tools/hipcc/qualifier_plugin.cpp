// A plugin that has Clang accept two uses of HIP's qualifiers which other compilers accept. Each is an attribute, which
// hip/detail/qualifiers.h adds to the qualifier if the plugin is there.
#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>
#include <clang/Sema/ParsedAttr.h>
#include <clang/Sema/Sema.h>

namespace hiptide {
namespace {

using namespace clang;

/// ROCm 7.0 accepts a deduction guide that is only `__host__` or only `__device__`. A guide has no code, so it may as
/// well be both, which Clang 22 asks for.
struct GuideForBothSides : ParsedAttrInfo {
  GuideForBothSides() {
    static constexpr Spelling names[] = {{ParsedAttr::AS_GNU, "__hiptide_guide_for_both_sides"}};
    Spellings = names;
  }

  AttrHandling handleDeclAttribute(Sema &sema, Decl *declaration, const ParsedAttr &) const override {
    if (isa<CXXDeductionGuideDecl>(declaration)) {
      declaration->addAttr(CUDAHostAttr::CreateImplicit(sema.Context));
      declaration->addAttr(CUDADeviceAttr::CreateImplicit(sema.Context));
    }
    return AttributeApplied;
  }
};

/// nvcc runs neither the constructor nor the destructor of a `__shared__` variable, and Clang refuses one whose type
/// has work to do there.
///
/// Clang gives an alias no initializer, and emits a function's static variable alike whether or not it is marked as
/// one. It does not complete an alias's type either, so the variable also gets `aligned(alignof(TYPE))`, which does.
/// Unlike this handler, both marks reach each instance of a template.
struct NeverConstructed : ParsedAttrInfo {
  NeverConstructed() {
    static constexpr Spelling names[] = {{ParsedAttr::AS_GNU, "__hiptide_never_constructed"}};
    Spellings = names;
  }

  static bool mayHaveConstructor(QualType type) {
    if (type->isIncompleteArrayType() || type->isVariablyModifiedType() || type->isUndeducedType()) return false;
    return type->isDependentType() || type->getBaseElementTypeUnsafe()->isRecordType();
  }

  AttrHandling handleDeclAttribute(Sema &sema, Decl *declaration, const ParsedAttr &attribute) const override {
    auto *variable = dyn_cast<VarDecl>(declaration);
    if (!variable || !variable->isLocalVarDecl() || variable->hasExternalStorage() ||
        !mayHaveConstructor(variable->getType()))
      return AttributeApplied;
    const SourceLocation place = variable->getLocation();
    const ExprResult alignment =
        sema.CreateUnaryExprOrTypeTraitExpr(variable->getTypeSourceInfo(), place, UETT_AlignOf, place);
    if (alignment.isInvalid()) return AttributeNotApplied;
    const AttributeCommonInfo aligned(attribute.getRange(), ParsedAttr::AT_Aligned,
                                      {ParsedAttr::AS_GNU, AlignedAttr::GNU_aligned, false, false});
    sema.AddAlignedAttr(variable, aligned, alignment.get(), false);
    variable->addAttr(AliasAttr::CreateImplicit(sema.Context, ""));
    variable->addAttr(NoDestroyAttr::CreateImplicit(sema.Context));
    return AttributeApplied;
  }
};

const ParsedAttrInfoRegistry::Add<GuideForBothSides> guides("hiptide-guides", "accepts one-sided deduction guides");
const ParsedAttrInfoRegistry::Add<NeverConstructed> shared("hiptide-shared", "accepts nvcc's __shared__ objects");

} // namespace
} // namespace hiptide
