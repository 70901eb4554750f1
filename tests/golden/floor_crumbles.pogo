pogo-replay 2
recording rules=2 ticks=388 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=1b33dbbd1ffb509e inputs=4e837c56433a8290 ode=bb85c73917633a6b
rules 2
# It breaks 1 s after the landing, and is back 2 s after that.
level maps/fair.map
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

teleport 0,80,3.5
388 plant
expect shale.broken == 0 at 146
expect shale.broken == 1 at 147
expect shale.broken == 0
expect player.z > -0.01
expect player.z < 0.01

entity mover:0 "" kind=phantom
entity mover:1 "shale" kind=breakable
entity mover:2 "lid" kind=breakable
entity mover:3 table
entity mover:4 bridge
entity trigger:0 catcher
entity trigger:1 timer
entity prop:0 key
entity prop:1 gift
entity prop:2 sun
entity prop:3 moon
entity prop:4 star
entity prop:5 heart
event 1 mover_started mover:3
event 27 plant
event 27 crack mover:1
event 147 break mover:1
event 213 plant
event 387 appear mover:1
pose rider position 0:0,0,0 1:0,80,3.5 11:0,80,3.42 21:0,80,3.19 27:0,80,3 150:0,80,3 161:0,80,2.87 172:0,80,2.57 182:0,80,2.15
pose rider position 192:0,80,1.6 202:0,80,0.9 213:0,80,0
pose rider standing 0:0 26:0 27:1 146:1 147:0 212:0 213:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:1.5,0,0.2
pose prop:1 position 0:1.5,20,0.2
pose prop:2 position 0:1.5,40,0.2
pose prop:3 position 0:11.5,40,0.2
pose prop:4 position 0:21.5,40,0.2
pose prop:5 position 0:31.5,40,0.2
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:1,0,0,0
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 388:0.2965,0,0,0.955
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:1 absent 0:0 146:0 147:1 386:1 387:0
pose mover:1 fuse 0:0 26:0 27:120 146:1 147:240 387:0
pose mover:3 angle 0:0 388:145.5
check all 0 @us+iFC-&WRkTpYChf!q-DMZMSoF!n%dc*?Omsi!+s%Z/mXNEGKkaS!Hn&iW+ohZJXuW&pl?IRw@d!ucfqd@KufbIHzpqZExv*guFBy.wrsTWwyZtrxh!*Ny
check all 40 AznW+/A?uV+@EBc+ggATQ&Y@.EZUn$byx./*YbGUMNhDsd;RV&XAaEw-T@vk!ERzw&-.z-OuZLzJt-EdhKl/S!Wbc@P.AYv!c*y*uVPep!Z@G%D?dMY-Z-IE
check all 80 j.s?WEhRTLRpKm%hIKjcKv.e?X*!fWg@cqX$Ok;qqJWxiqrqJ&szuMt$NKJQYfe?+UxLbQmnJOCv/*AdBld+@fIcz%JcEIu$qGpQaagq+wIkuxm!sMGkUE?F
check all 120 piwFDDvJmMLY/qicMThOPcN-DZbJCBvauSyvgYYEL$?YJtttEYyiCXBdTS+to+v?FCdWhF;xk-/F.Q++rvabvgsagyLnRiJ?WBFYxMq/ofuCBHePx@G-@ke@
check all 160 ZGxH-WK-/GSumJpuhJJB@ckSw*SW!sy!Hzae$uAe;Cr!&CVdZZddUsIzwUfLJ+uTuK@?k+h+$nUNTD&VqigdQEjg.d;*vf+BiWXNuojPSlXFGWrTGNkJhfSU
check all 200 .pCwfixNbN?Kule$kjjjuj+caSwQVecTFJZkFchMQ@oCwsZtj&W$Q&G&hkUKcQx*C%FEvRXjINsT!NX?okmLbAIYlCGW%.TiJxBIMpEiiVVscp%n$GW.fTnT
check all 240 b;+XwGjRJW!YFTzJB@jMhiXUCxqeYnNV!k?wvhDMD%g!leGBY.%zhbt&ZFe/Eq+zNmNT.Do.odCpS&$onZ@vgL*pSho/&FbKzj@Q&vFAMWsvRIh$xNXVcrbO
check all 280 sGeZ*$!AdnZSGOZRM/R;F%aLTEZ.cVWSPOBHCVWoW?hwiKFBl&g+n.q*M&X+/&JYfyaZWBYXWAJQtv+eBgPVyCVs-%JcB/kwHv.TxyWJrtbkRNXx$ncJc@Nf
check all 320 UXl-gSGwzQUbHo!RkWtFhixSNGbsw?AreZPlWWCJ@%SsbX;rbeCSA@YlRbgl@MN+!neb&YTGm@zM%WUCH%ksa?nJ@bNvJrxii@rq%hBckyhwBkdq/n/SmVzS
check all 360 ZrROKI+coQfXq/EuJGgHRfLJ-Gi!ETQHTsYCOhDo%;Of&OYSg&FZpmuG;YfPynklL/leXmpKZS-k.rbiu!rLOTZ
check input 0 qbM
check rider 0 mhPuJqFN.Ozmb1WDNujga+wcV-ya119wOU-;hfX$rAZ&Lk+/etqxn+BK1+KekfKWP.@eMpWbgeFkVnJ*WmdJ1/vwbnVTkNkHf;
check timing 0 b26%119p65U
check grabber 0 A
check race 0 C212;
check mover:0 0 l
check mover:1 0 F26V119$239F
check mover:2 0 F
check mover:3 0 FK
check mover:4 0 F
check trigger:0 0 r
check trigger:1 0 r
check trigger:2 0 w
check prop:0 0 e%qGmW/Hv!e
check prop:1 0 @k$*v+Bm?O@
check prop:2 0 Wl!zh+IYfj.
check prop:3 0 HRgv?eildAp
check prop:4 0 y$gLKV@;y%I
check prop:5 0 Gp/Ue*uR*CG
end e2307b8771874745
