pogo-replay 2
recording rules=2 ticks=230 finish=0 carrots=0 facing=0 marks=tuned
identity name=fair map=8c51950a712fdba8 tuning=097af6a2733309ab inputs=f9046bc8573e45ac ode=bb85c73917633a6b
rules 2
# A plain stomp from 20 m gives back half: it leaves at 20 m/s, and is at its apex 1 s later.
level maps/fair.map
mode impulse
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

teleport -8,0,20
110 stomp
120
expect player.z > 9.75
expect player.z < 10.25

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
event 1 stomp
event 1 mover_started mover:3
event 110 slam
event 110 bounce default
pose rider position 0:0,0,0 1:-8,0,19.82 109:-8,0,0.02 110:-8,0,0 120:-8,0,1.6 130:-8,0,3.06 141:-8,0,4.5 151:-8,0,5.67
pose rider position 162:-8,0,6.79 172:-8,0,7.66 182:-8,0,8.4 192:-8,0,9 202:-8,0,9.46 213:-8,0,9.8 223:-8,0,9.97 230:-8,0,10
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
pose rider stomping 0:0 1:1 109:1 110:0
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 230:0.7299,0,0,0.6836
pose mover:4 turn 0:1,0,0,0
pose mover:0 absent 0:1
pose mover:3 angle 0:0 230:86.3
check all 0 Nb!!KnSyz@qgHaTANuQ$iIVGlebYWrWZMUz&aKURUcNBHpzNsrKfVJ$+@wQQWWeKQUjNtyqAio.YsLlYGBp*;;v?PTClmFza-?oF*-N+oe?wC%d@II!P&RLM
check all 40 %w$hZsT.ryZbn@ZvQdw@hVnz%j?Ub$KIZgyYHdPoBiGND$.RrIdSLBMdtQleYwcPNyq!f@+l;ezv%AF%GttjQfgS%xjORFrTIdODlnGtJHAtc;CwE.evG!Oa
check all 80 *w++PwoE$nSN+sifIHeKPke-.LcnylC&*hwJuDCTvVibDNQNTtosNX%MnmSGezqyXsU!hkrzAKvK*U;%RlvM@RABppGRHlIxCilkdByXdsKZr$MsD$mSYaMq
check all 120 o&fvU%snnhX@l?Ygys!PEUzLsJq.La&OJxa+ihASdB@*EtKD$RsdgMSteiMP%DdrP%bvLTffm?DHWOWa$Wxez-&bTPBzH-tPRubdtbHuDDsWo/&EbsaCMSU$
check all 160 OBpYg%uztHJbtX.B&?YDeDa?XG*opl/pZCSHdqVCIAj@Q!mkFMq.jBfvue.DDVikrfi%Qc$QI;;tT?-r-JBG!$q@E$@j$f@srSlQOBaFwXfrk.+GpQ.HEpJL
check all 200 YRJO/NJErt/LohQpd@kV@RbTihQCBnrx;!RZU-SU%tDAn/Hb.%uMc&eSIS-?%UQ!LaryuEeXn.AnycY;kknqce!gl/kWC
check input 0 q-b108q
check rider 0 zj?deFLR*hKwsc+MyqIxRTc&VteHnX?qekHFkDbc;gmE.d?gOC$+KaBaWzM@fRKnW%VlB$fK!sVzQbagq-+kFiFfRrhCqsxjGBbl@FCGY+lZBGLk@FCQYkH%
check rider 120 /X@DsjZwN@HBUWqsgWcMEy.c1gW$sw;RbXr;kazr.CJiL.ye*viaCinVuPRxg.czcE@Er.ZIzsDXTzLrJ$inLn.fvdVCfZ@DZjZBm!RZgENFuh!
check timing 0 b109YZy?mbGbo1SUX
check grabber 0 A
check race 0 C109-
check mover:0 0 l
check mover:1 0 F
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
end c450f38b64bb8b18
