#pragma once

// Declarations of what the plugin uses of Unreal. Nothing is defined, so nothing can run on them.
#include <cstdint>
#include <type_traits>
#include <utility>

// As in Unreal's builds.
#pragma clang diagnostic error "-Wshadow"

#define FEELBENCH_API
#define UCLASS(...)
#define USTRUCT(...)
#define UENUM(...)
#define UPROPERTY(...)
#define UFUNCTION(...)
#define GENERATED_BODY()
#define IMPLEMENT_MODULE(...)
#define DEFINE_LOG_CATEGORY_STATIC(...)
#define UE_LOG(Category, Level, ...) Log(__VA_ARGS__)
#define UE_VERSION_OLDER_THAN(Major, Minor, Patch) (Minor > 4)
#define TEXT(Text) u##Text
#define DECLARE_DYNAMIC_MULTICAST_DELEGATE_OneParam(Name, Type, Argument) struct Name { void Broadcast(Type); }

using uint8 = std::uint8_t;
using int32 = std::int32_t;
using uint32 = std::uint32_t;
using uint64 = std::uint64_t;
using TCHAR = char16_t;

extern uint64 GFrameCounter;
void Log(const TCHAR*, const TCHAR*);
const char* TCHAR_TO_UTF8(const TCHAR*);
const TCHAR* UTF8_TO_TCHAR(const char*);
template <class To, class From> To* Cast(From*);
template <class To, class From> const To* Cast(const From*);

template <class T> struct TObjectPtr { TObjectPtr(T* = nullptr); operator T*() const; T* operator->() const; };
template <class To, class From> To* Cast(const TObjectPtr<From>&);
template <class T> struct TWeakObjectPtr { TWeakObjectPtr(T*); T* Get() const; T* operator->() const; bool IsValid() const; };
template <class K, class V> struct TPair { TPair(K, V); K Key; V Value; };
// Unreal's containers move their elements as bytes, which breaks the standard library's.
template <class T> struct TArray {
    static_assert(std::is_trivially_copyable_v<T>);
    TArray();
    TArray(const T*, int32);
    const T *GetData() const, *begin() const, *end() const;
    int32 Num() const, Add(const T&), Remove(const T&);
};
template <class K, class V> struct TMap {
    static_assert(std::is_trivially_copyable_v<V>);
    struct TIterator { explicit operator bool() const; void operator++(), RemoveCurrent(); const K& Key(); V& Value(); };
    TIterator CreateIterator();
    TPair<K, V> *begin() const, *end() const;
    bool Contains(const K&) const;
    V& Add(const K&, const V&);
};

struct FString { FString(const TCHAR* = nullptr); const TCHAR* operator*() const; FString operator/(const FString&) const; };
struct FName { FName(const char* = nullptr); bool operator==(const FName&) const; };
struct FPaths { static FString ProjectContentDir(); };
struct FFileHelper { static bool LoadFileToString(FString&, const TCHAR*); };
struct FMath { static double DegreesToRadians(double), RadiansToDegrees(double); };
struct FVector3f { float X, Y, Z; };
struct FVector2D { double X, Y; static const FVector2D ZeroVector; };
struct FQuat { double X, Y, Z, W; static const FQuat Identity; };
struct FVector {
    double X, Y, Z;
    static const FVector ZeroVector;
    FVector();
    FVector(double, double, double);
    explicit FVector(double);
    explicit FVector(const FVector3f&);
    FVector operator-(const FVector&) const, operator*(const FVector&) const, ComponentMax(const FVector&) const;
    bool Equals(const FVector&, double = 1e-4) const, ContainsNaN() const;
};
struct FRotator {
    double Pitch, Yaw, Roll;
    FRotator(double, double, double);
    FQuat Quaternion() const;
    FVector UnrotateVector(const FVector&) const;
};
struct FTransform {
    static const FTransform Identity;
    FTransform();
    FTransform(const FQuat&, const FVector&);
    FQuat GetRotation() const;
    FVector GetLocation() const, GetScale3D() const, TransformPosition(const FVector&) const;
    FTransform operator*(const FTransform&) const, GetRelativeTransform(const FTransform&) const;
    bool Equals(const FTransform&) const;
};
struct FBox { FVector Min, Max; FVector GetSize() const, GetCenter() const; };
struct FBoxSphereBounds { FBox GetBox() const; };

namespace ECollisionEnabled { enum Type {}; }
bool CollisionEnabledHasQuery(ECollisionEnabled::Type);
struct FKShapeElem { ECollisionEnabled::Type GetCollisionEnabled() const; };
template <class T> struct TElem : FKShapeElem { T GetFinalScaled(const FVector&, const FTransform&) const; FTransform GetTransform() const; };
struct FKBoxElem : TElem<FKBoxElem> { float X, Y, Z; };
struct FKSphereElem : TElem<FKSphereElem> { float Radius; };
struct FKSphylElem : TElem<FKSphylElem> { float Radius, Length; };
struct FKConvexElem : FKShapeElem { TArray<FVector> VertexData; FTransform GetTransform() const; };
struct FKAggregateGeom {
    TArray<FKBoxElem> BoxElems;
    TArray<FKSphereElem> SphereElems;
    TArray<FKSphylElem> SphylElems;
    TArray<FKConvexElem> ConvexElems;
};
struct FTriIndices { int32 v0, v1, v2; };
struct FTriMeshCollisionData { TArray<FVector3f> Vertices; TArray<FTriIndices> Indices; uint32 bFlipNormals : 1; };
struct IInterface_CollisionDataProvider { bool GetPhysicsTriMeshData(FTriMeshCollisionData*, bool); };

enum ECollisionChannel { ECC_Pawn };
enum ECollisionResponse { ECR_Block };
enum ECollisionTraceFlag { CTF_UseComplexAsSimple };
enum ELevelTick {};
enum ETickingGroup { TG_PostPhysics };
namespace EEndPlayReason { enum Type {}; }
namespace EComponentMobility { enum Type { Movable }; }
struct FCollisionShape { static FCollisionShape MakeSphere(float); };
struct FCollisionQueryParams {
    static FCollisionQueryParams DefaultQueryParam;
    FCollisionQueryParams(FName, bool, const struct AActor* = nullptr);
};
struct FHitResult { FVector ImpactPoint; };
struct FActorComponentTickFunction { ETickingGroup TickGroup; };
struct FSubsystemCollectionBase;
struct FMinimalViewInfo;

class UWorld;
struct UObject { virtual ~UObject(); UWorld* GetWorld() const; UObject* GetOuter() const; };
struct AActor : UObject { template <class T> T* FindComponentByClass() const; };
struct APawn : AActor { FRotator GetControlRotation() const; };
struct UBodySetup : UObject { FKAggregateGeom AggGeom; uint8 bMeshCollideAll : 1; ECollisionTraceFlag GetCollisionTraceFlag() const; };
struct UWorldSubsystem : UObject { using Super = UWorldSubsystem; virtual void Initialize(FSubsystemCollectionBase&); };
struct UActorComponent : UObject {
    FActorComponentTickFunction PrimaryComponentTick;
    AActor* GetOwner() const;
    bool IsActive() const;
    virtual void BeginPlay(), EndPlay(EEndPlayReason::Type), TickComponent(float, ELevelTick, FActorComponentTickFunction*);
};
struct USceneComponent : UActorComponent {
    EComponentMobility::Type Mobility;
    FBoxSphereBounds Bounds;
    const FTransform& GetComponentTransform() const;
    FVector GetComponentLocation() const;
    FRotator GetComponentRotation() const;
    void SetWorldLocationAndRotation(FVector, FRotator);
};
class UPrimitiveComponent : public USceneComponent {
public:
    UBodySetup* GetBodySetup();
    ECollisionResponse GetCollisionResponseToChannel(ECollisionChannel) const;
    bool IsQueryCollisionEnabled() const, LineTraceComponent(FHitResult&, FVector, FVector, const FCollisionQueryParams&);
};
struct UInstancedStaticMeshComponent : UPrimitiveComponent { bool GetInstanceTransform(int32, FTransform&, bool) const; };
struct UCapsuleComponent : UPrimitiveComponent {
    float GetScaledCapsuleHalfHeight() const, GetUnscaledCapsuleHalfHeight() const, GetUnscaledCapsuleRadius() const;
    void SetCapsuleSize(float, float, bool);
};
struct UCameraComponent : USceneComponent {
    using Super = UCameraComponent;
    float FieldOfView, AspectRatio;
    bool bUsePawnControlRotation;
    virtual void GetCameraView(float, FMinimalViewInfo&);
};
struct UPawnMovementComponent : UActorComponent {
    using Super = UPawnMovementComponent;
    TObjectPtr<USceneComponent> UpdatedComponent;
    TObjectPtr<APawn> PawnOwner;
    uint8 bTickBeforeOwner : 1;
    FVector Velocity, ConsumeInputVector();
    void UpdateComponentVelocity();
    virtual bool IsMovingOnGround() const, IsFalling() const;
};
struct FOverlapResult { int32 ItemIndex; uint32 bBlockingHit : 1; UPrimitiveComponent* GetComponent() const; };
class UWorld {
public:
    template <class T> T* GetSubsystem() const;
    float GetDeltaSeconds() const;
    bool OverlapMultiByChannel(TArray<FOverlapResult>&, const FVector&, const FQuat&, ECollisionChannel, const FCollisionShape&,
                               const FCollisionQueryParams& = FCollisionQueryParams::DefaultQueryParam) const;
};
