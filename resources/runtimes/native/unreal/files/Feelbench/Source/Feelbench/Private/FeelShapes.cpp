#include "FeelShapes.h"

#include "CollisionQueryParams.h"
#include "Components/PrimitiveComponent.h"
#include "Engine/HitResult.h"
#include "Interfaces/Interface_CollisionDataProvider.h"
#include "PhysicsEngine/BodySetup.h"

namespace Feel
{
namespace
{

struct FShapeList
{
	FSimulation& Simulation;
	std::vector<FPlacedShape> Shapes;

	template <class Function, class... Values>
	void Add(const FTransform& Place, Function Make, Values... Arguments)
	{
		fb_id Id = 0;
		if (Simulation.Call(Make, Arguments..., &Id))
			Shapes.push_back({Id, Place});
	}
};

void AddPoint(std::vector<float>& Points, const FVector& Point)
{
	const fb_vec3 V = ToKernel(Point);
	Points.insert(Points.end(), {static_cast<float>(V.x), static_cast<float>(V.y), static_cast<float>(V.z)});
}

void AddSimpleShapes(FShapeList& List, const FKAggregateGeom& Geometry, const FVector& Scale)
{
	for (const FKBoxElem& Unscaled : Geometry.BoxElems)
	{
		if (!CollisionEnabledHasQuery(Unscaled.GetCollisionEnabled()))
			continue;
		const FKBoxElem Box = Unscaled.GetFinalScaled(Scale, FTransform::Identity);
		const FVector Size = FVector(Box.X, Box.Y, Box.Z).ComponentMax(FVector(0.1));
		List.Add(Box.GetTransform(), fb_shape_box, SizeToKernel(Size));
	}
	for (const FKSphereElem& Unscaled : Geometry.SphereElems)
	{
		if (!CollisionEnabledHasQuery(Unscaled.GetCollisionEnabled()))
			continue;
		const FKSphereElem Sphere = Unscaled.GetFinalScaled(Scale, FTransform::Identity);
		List.Add(Sphere.GetTransform(), fb_shape_sphere, Sphere.Radius / 100.0);
	}
	for (const FKSphylElem& Unscaled : Geometry.SphylElems)
	{
		if (!CollisionEnabledHasQuery(Unscaled.GetCollisionEnabled()))
			continue;
		const FKSphylElem Capsule = Unscaled.GetFinalScaled(Scale, FTransform::Identity);
		List.Add(Capsule.GetTransform(), fb_shape_capsule, Capsule.Radius / 100.0,
		         (Capsule.Length + 2 * Capsule.Radius) / 100.0);
	}
	for (const FKConvexElem& Hull : Geometry.ConvexElems)
	{
		if (!CollisionEnabledHasQuery(Hull.GetCollisionEnabled()))
			continue;
		std::vector<float> Points;
		for (const FVector& Point : Hull.VertexData)
			AddPoint(Points, Hull.GetTransform().TransformPosition(Point) * Scale);
		List.Add(FTransform::Identity, fb_shape_hull, Points.data(), static_cast<uint32_t>(Hull.VertexData.Num()));
	}
}

void AddTriangles(FShapeList& List, const UBodySetup& Setup, const FVector& Scale)
{
	auto* Provider = Cast<IInterface_CollisionDataProvider>(Setup.GetOuter());
	FTriMeshCollisionData Mesh;
	if (!Provider || !Provider->GetPhysicsTriMeshData(&Mesh, Setup.bMeshCollideAll))
	{
		List.Simulation.OnError("a mesh with complex collision as simple is not solid; turn on its Allow CPU Access");
		return;
	}
	std::vector<float> Points;
	std::vector<uint32_t> Indices;
	for (const FVector3f& Point : Mesh.Vertices)
		AddPoint(Points, FVector(Point) * Scale);
	for (const FTriIndices& Triangle : Mesh.Indices)
		for (const int32 Corner : {Triangle.v0, Triangle.v1, Triangle.v2})
			Indices.push_back(static_cast<uint32_t>(Corner));
	// With bFlipNormals, as in a static mesh, the change of axes alone leaves them anticlockwise from outside.
	const bool bMirrored = Scale.X * Scale.Y * Scale.Z < 0;
	if (bMirrored == (Mesh.bFlipNormals != 0))
		std::reverse(Indices.begin(), Indices.end());
	List.Add(FTransform::Identity, fb_shape_mesh, Points.data(), static_cast<uint32_t>(Mesh.Vertices.Num()),
	         Indices.data(), static_cast<uint32_t>(Mesh.Indices.Num()));
}

/** A landscape has no body setup, so its top is sampled about every half metre. A miss is a hole. */
void AddSampledTop(FShapeList& List, UPrimitiveComponent& Component, const FTransform& Whole)
{
	const FBox Box = Component.Bounds.GetBox();
	const FVector Size = Box.GetSize(), Middle = Box.GetCenter();
	const auto Samples = [](double Length)
	{ return static_cast<uint32_t>(std::clamp(std::round(Length / 50), 1.0, 256.0)) + 1; };
	const uint32_t Columns = Samples(Size.Y), Rows = Samples(Size.X);
	std::vector<float> Heights;
	for (uint32_t Row = 0; Row < Rows; ++Row)
	{
		for (uint32_t Column = 0; Column < Columns; ++Column)
		{
			// The outer samples are drawn in a little, or they would miss the edge.
			const double X = Middle.X + (Size.X - 0.2) * (0.5 - Row / (Rows - 1.0));
			const double Y = Middle.Y + (Size.Y - 0.2) * (Column / (Columns - 1.0) - 0.5);
			FHitResult Hit;
			const bool bHit =
			    Component.LineTraceComponent(Hit, FVector(X, Y, Box.Max.Z + 1), FVector(X, Y, Box.Min.Z - 1),
			                                 FCollisionQueryParams::DefaultQueryParam);
			Heights.push_back(bHit ? static_cast<float>((Hit.ImpactPoint.Z - Middle.Z) / 100) : NAN);
		}
	}
	const FTransform Place =
	    FTransform(FQuat::Identity, Middle).GetRelativeTransform(FTransform(Whole.GetRotation(), Whole.GetLocation()));
	List.Add(Place, fb_shape_height_field, Heights.data(), Columns, Rows, Size.Y / 100 / (Columns - 1),
	         Size.X / 100 / (Rows - 1));
}

} // namespace

std::vector<FPlacedShape> MakeShapes(FSimulation& Simulation, UPrimitiveComponent& Component, const FTransform& Whole)
{
	FShapeList List{Simulation, {}};
	const UBodySetup* Setup = Component.GetBodySetup();
	if (!Setup)
		AddSampledTop(List, Component, Whole);
	else if (Setup->GetCollisionTraceFlag() == CTF_UseComplexAsSimple)
		AddTriangles(List, *Setup, Whole.GetScale3D());
	else
		AddSimpleShapes(List, Setup->AggGeom, Whole.GetScale3D());
	return List.Shapes;
}

} // namespace Feel
