#pragma once

#include <feelbench/kernel.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

// All of the plugin that needs nothing of Unreal: its axes, its clock, and drawing between ticks.
namespace Feel
{

// Unreal has X forward, Y right and Z up, in centimetres, and its yaw turns right. These take its FVector and FQuat.
template <class Vector>
fb_vec3 ToKernel(const Vector& V)
{
	return {V.Y / 100.0, V.Z / 100.0, -V.X / 100.0};
}

template <class Vector>
fb_vec3 SizeToKernel(const Vector& V)
{
	return {std::abs(V.Y) / 100.0, std::abs(V.Z) / 100.0, std::abs(V.X) / 100.0};
}

template <class Vector, class Quat>
fb_pose PoseToKernel(const Vector& Location, const Quat& Q)
{
	return {ToKernel(Location), {-Q.Y, -Q.Z, Q.X, Q.W}};
}

/** With a scale of 1, it is for a direction. */
template <class Vector>
Vector FromKernel(const fb_vec3& V, double Scale = 100)
{
	return Vector(-V.z * Scale, V.x * Scale, V.y * Scale);
}

inline double Mix(double From, double To, double Share)
{
	return From + (To - From) * Share;
}

inline fb_vec3 Mix(const fb_vec3& From, const fb_vec3& To, double Share)
{
	return {Mix(From.x, To.x, Share), Mix(From.y, To.y, Share), Mix(From.z, To.z, Share)};
}

inline double MixDegrees(double From, double To, double Share)
{
	return From + std::remainder(To - From, 360.0) * Share;
}

/** The number of a name in one of fb_name()'s lists, or -1. */
inline int32_t NumberOf(int32_t List, const std::string& Name)
{
	for (int32_t Number = 0; fb_name(List, Number); ++Number)
		if (Name == fb_name(List, Number))
			return Number;
	return -1;
}

template <class Struct>
Struct Sized()
{
	Struct Made{};
	Made.size = sizeof Made;
	return Made;
}

/** A character, with its camera if it has one. Its input is in the kernel's terms. */
struct FPlayer
{
	fb_id Preset = 0, Character = 0, Camera = 0;
	bool bPaused = false;
	/** These hold until they are changed. */
	double MoveX = 0, MoveY = 0, LookYaw = 0, StickX = 0, StickY = 0;
	uint32_t Held = 0;
	/** These add up until a tick takes them: presses, mouse counts and wheel notches. */
	uint32_t Tapped = 0;
	double MouseX = 0, MouseY = 0, Notches = 0;
	/** Of every tick since they were last cleared. */
	uint32_t Events = 0;

	/** At the last two ticks. */
	struct FSnapshot
	{
		fb_character_state Body = Sized<fb_character_state>();
		fb_view View = Sized<fb_view>();
		std::vector<fb_clip> Clips;
	} Now, Before;
};

class FSimulation
{
public:
	/** Is told why each call that failed did. */
	std::function<void(const char*)> OnError;
	/** Ticks a second. With 0, it is that of the first player's preset. */
	double TickRate = 0;

	fb_world* Kernel() const { return World.get(); }
	/** How far the picture is from the tick before the last to the last. */
	double Share() const { return Between; }

	template <class Function, class... Values>
	bool Call(Function Named, Values... Arguments)
	{
		const bool bDone = Named(Kernel(), Arguments...) == FB_OK;
		if (!bDone && OnError)
			OnError(fb_message(Kernel()));
		return bDone;
	}

	/** Returns the character's id, or 0. */
	fb_id AddPlayer(const std::string& Json, const fb_vec3& Feet, double Yaw)
	{
		FPlayer Made;
		if (!Call(fb_preset_load, Json.data(), static_cast<uint32_t>(Json.size()), &Made.Preset) ||
		    !Call(fb_character_create, Made.Preset, Feet, Yaw, &Made.Character))
			return 0;
		Read(Players[Made.Character] = Made, true);
		return Made.Character;
	}

	FPlayer* Find(fb_id Character)
	{
		const auto Found = Players.find(Character);
		return Found == Players.end() ? nullptr : &Found->second;
	}

	void RemovePlayer(fb_id Character)
	{
		if (const FPlayer* Player = Find(Character))
			for (const fb_id Id : {Player->Camera, Player->Character, Player->Preset})
				fb_remove(Kernel(), Id);
		Players.erase(Character);
	}

	void AddCamera(FPlayer& Player)
	{
		if (Player.Camera == 0 && Call(fb_camera_create, Player.Preset, Player.Character, &Player.Camera))
			Read(Player, true);
	}

	/** A preset with a fault leaves the old one. */
	bool SwapPreset(FPlayer& Player, const std::string& Json)
	{
		const fb_id Old = Player.Preset;
		if (!Call(fb_preset_load, Json.data(), static_cast<uint32_t>(Json.size()), &Player.Preset))
			return false;
		fb_remove(Kernel(), Old);
		return Call(fb_use_preset, Player.Character, Player.Preset) &&
		       (Player.Camera == 0 || Call(fb_use_preset, Player.Camera, Player.Preset));
	}

	/** Where a movable collider is as this frame ends. The frame's ticks share the way there. */
	void Place(fb_id Collider, const fb_pose& Pose)
	{
		Movers.try_emplace(Collider, FMover{Pose, Pose}).first->second.To = Pose;
	}

	void RemoveCollider(fb_id Collider)
	{
		Movers.erase(Collider);
		Call(fb_remove, Collider);
	}

	/** Runs the ticks that a frame of this length is due. After a long pause it does not try to catch up. */
	void Advance(double Seconds)
	{
		if (!(Seconds > 0))
			return;
		Seconds = std::min(Seconds, 0.25);
		const double Tick = TickLength();
		const int Ticks = static_cast<int>((Owed + Seconds) / Tick + 1e-9);
		Owed += Seconds - Ticks * Tick;
		for (int Left = Ticks; Left > 0; --Left)
			Step(Tick, Left, std::clamp(1 - (Owed + (Left - 1) * Tick) / Seconds, 0.0, 1.0));
		for (auto& Entry : Movers)
			Entry.second.From = Entry.second.To;
		Between = std::clamp(Owed / Tick, 0.0, 1.0);
	}

	/** Runs one tick, for a game with a loop of its own. */
	void StepOnce()
	{
		Step(TickLength(), 1, 1);
		Between = 1;
	}

	/** An id of 0 is the whole world. */
	std::vector<uint8_t> Save(fb_id Id)
	{
		uint32_t Size = 0;
		Call(fb_save, Id, nullptr, 0U, &Size);
		std::vector<uint8_t> Bytes(Size);
		Call(fb_save, Id, Bytes.data(), Size, &Size);
		return Bytes;
	}

	bool Restore(fb_id Id, const uint8_t* Bytes, uint32_t Size)
	{
		if (!Call(fb_restore, Id, Bytes, Size))
			return false;
		for (auto& Entry : Players)
			if (Id == 0 || Id == Entry.first)
				Read(Entry.second, true);
		return true;
	}

	/** After a jump, it is drawn there at once. */
	void Read(FPlayer& Player, bool bJumped)
	{
		Player.Before = Player.Now;
		Call(fb_character_read, Player.Character, &Player.Now.Body);
		if (Player.Camera != 0)
			Call(fb_camera_read, Player.Camera, &Player.Now.View);
		Player.Now.Clips.clear();
		for (int32_t Role = 0; fb_name(FB_NAMES_ROLE, Role); ++Role)
			Call(fb_character_clip, Player.Character, Role, &Player.Now.Clips.emplace_back(Sized<fb_clip>()));
		if (bJumped)
			Player.Before = Player.Now;
	}

	fb_character_state DrawnBody(const FPlayer& Player) const
	{
		const fb_character_state& From = Player.Before.Body;
		fb_character_state Body = Player.Now.Body;
		Body.position = Mix(From.position, Body.position, Between);
		Body.model_yaw = MixDegrees(From.model_yaw, Body.model_yaw, Between);
		return Body;
	}

	fb_view DrawnView(const FPlayer& Player) const
	{
		const fb_view& From = Player.Before.View;
		fb_view View = Player.Now.View;
		View.eye = Mix(From.eye, View.eye, Between);
		View.yaw = MixDegrees(From.yaw, View.yaw, Between);
		View.pitch = Mix(From.pitch, View.pitch, Between);
		View.fov = Mix(From.fov, View.fov, Between);
		return View;
	}

	fb_clip DrawnClip(const FPlayer& Player, int32_t Role) const
	{
		const fb_clip& From = Player.Before.Clips[Role];
		const fb_clip& To = Player.Now.Clips[Role];
		const double Clock = To.seconds < From.seconds || To.metres < From.metres ? 1 : Between;
		return {To.size, Mix(From.weight, To.weight, Between), Mix(From.seconds, To.seconds, Clock),
		        Mix(From.metres, To.metres, Clock)};
	}

private:
	struct FMover
	{
		fb_pose From, To;

		fb_pose At(double Part) const
		{
			const fb_quat &A = From.rotation, &B = To.rotation;
			const double Sign = A.x * B.x + A.y * B.y + A.z * B.z + A.w * B.w < 0 ? -1 : 1;
			const auto Turn = [&](double Old, double New) { return Mix(Old * Sign, New, Part); };
			return {Mix(From.position, To.position, Part),
			        {Turn(A.x, B.x), Turn(A.y, B.y), Turn(A.z, B.z), Turn(A.w, B.w)}};
		}
	};

	double TickLength()
	{
		double Rate = TickRate > 0 ? TickRate : 60;
		if (!(TickRate > 0) && !Players.empty())
			Call(fb_preset_get_number, Players.begin()->second.Preset, "tick_rate", &Rate);
		return 1 / std::clamp(Rate, 10.0, 1000.0);
	}

	void Step(double Tick, int TicksLeft, double PartOfFrame)
	{
		for (const auto& Entry : Movers)
			Call(fb_collider_move, Entry.first, Entry.second.At(PartOfFrame));
		Call(fb_world_step, Tick);
		for (auto& Entry : Players)
		{
			FPlayer& Player = Entry.second;
			if (!Player.bPaused)
				StepPlayer(Player, Tick, TicksLeft);
			Read(Player, false);
			Player.Events |= Player.bPaused ? 0 : Player.Now.Body.events;
		}
	}

	void StepPlayer(FPlayer& Player, double Tick, int TicksLeft)
	{
		const auto Take = [&](double& Travel)
		{
			const double Taken = Travel / TicksLeft;
			Travel = std::isfinite(Travel) ? Travel - Taken : 0;
			return Taken / Tick;
		};
		const double LookX = Take(Player.MouseX), LookY = Take(Player.MouseY), Zoom = Take(Player.Notches);
		if (Player.Camera != 0)
		{
			Call(fb_camera_stick, Player.Camera, Player.StickX, Player.StickY);
			Call(fb_camera_look, Player.Camera, LookX, LookY, Zoom);
		}
		const fb_input Input{sizeof(fb_input), Player.Held | Player.Tapped, Player.MoveX, Player.MoveY, Player.Camera,
		                     Player.LookYaw};
		const fb_input None{sizeof(fb_input), 0, 0, 0, Player.Camera, 0};
		Player.Tapped = 0;
		// After a wrong input it still falls and rides.
		if (!Call(fb_character_step, Player.Character, &Input))
			Call(fb_character_step, Player.Character, &None);
		if (Player.Camera != 0)
			Call(fb_camera_step, Player.Camera);
	}

	std::unique_ptr<fb_world, void (*)(fb_world*)> World{fb_world_create(), fb_world_destroy};
	std::map<fb_id, FPlayer> Players;
	std::map<fb_id, FMover> Movers;
	double Owed = 0;
	double Between = 1;
};

} // namespace Feel
