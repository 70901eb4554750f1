pogo-replay 2
recording rules=2 ticks=302 finish=0 carrots=0 facing=0 marks=tuned
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=b1db10974dbf4b71 ode=bb85c73917633a6b
rules 2
# A key pinned to a pedestal on a lift goes up 2 m with it, from a rest at 0.5 m.
level maps/vault.map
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
set grip 150
set upright_torque 30000

teleport 18,0,0
10 plant pitch=-30
1 grab plant
30 plant pitch=-15
60 plant yaw=90
1 grab plant
200 plant
expect idol.pinned
expect lift.offset.z == 2
expect idol.z == 2.5 +- 0.01
expect always_true

entity mover:0 door
entity mover:1 gate
entity mover:2 hatch
entity mover:3 shutter
entity mover:4 lift
entity trigger:0 pedestal
entity trigger:1 heavy_plate
entity trigger:2 light_plate
entity trigger:3 riding_pedestal
entity prop:0 key
entity prop:1 decoy
entity prop:2 hidden
entity prop:3 weight
entity prop:4 idol
event 1 plant
event 11 grab prop:4
event 102 release prop:4
event 144 trigger_on trigger:3
event 145 mover_started mover:4
event 264 mover_arrived mover:4
pose rider position 0:0,0,0 1:18,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0 144:0,0,0 265:0,0,2
pose trigger:3 on 0:0 143:0 144:1
pose prop:0 position 0:2,0,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25 11:19.99,0,0.26 14:19.96,0,0.34 22:19.62,0,0.78 27:19.52,0,0.92 37:19.46,0,1 42:19.44,0.01,1.01
pose prop:4 position 45:19.35,0.1,1.01 48:19.16,0.29,1.01 54:18.66,0.78,1.01 60:18.3,1.15,1.01 65:18.12,1.33,1.01 74:18.02,1.43,1.01
pose prop:4 position 105:18,1.45,1 116:18,1.45,0.85 127:18,1.45,0.53 129:18,1.45,0.49 145:18,1.45,0.52 265:18,1.45,2.5
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0 41:1,0,0,0 43:0.997,0,0,0.081 48:0.937,0,0,0.348 55:0.838,0,0,0.546 67:0.748,0,0,0.664 111:0.707,0,0,0.707
pose prop:4 turn 302:0.705,0,0,0.709
pose prop:4 held 0:0 10:0 11:1 101:1 102:0
pose prop:4 pinned 0:0 143:0 144:1
check all 0 LKjF-CHb@BzX?$Bo+?HarurrKEJjRS@+WT.VL+wHCiJ?kguyr-vxSc-AM*-*nkydHLiU$IsY-bFIQ$a;yMWQD/vOrlpo!EcA;+VZN/I;nw/DWgkZZkEXj+hO
check all 40 fOL!g!.HvGj-c;CvXu?w&.XZN+OunykhUV*CfUlMJjSKsrxkw-zKgkQQcswKXvQeWK*SYubjOZtm%&B!HrS/sBodp-A&wnq@cdnvJ.y%*uO--x!n$UEFeFtH
check all 80 ?.ytlNTtudmGYpmT*+qZsq%mX;DWvnht/LFKnFRDSnB+QjbX.pHl.KWM?OXBWFJCv&O+@!dKi@OaprH/;l;GL!SkRFSkj-BWleXIK.gfDGmVEv?xFAQVjtv.
check all 120 UbVads*MXs/*.THEigeSJFK!+mfHJlUSLgLlQ;NtiSPDr%lEJBOUzUA;gN%ycNBWGTjEnmvAU;ysZyjxf@iJfpOWmX!n&G?WEGP%jcfN/HINFoxoEJo$/Txc
check all 160 HML+iSod&!taFwZCSgLhNTxEyDyaXvjscY/*qfsMatTAzhO%n-C&S.xAZbdf%pbnMkzQ*@nTEhPn%kIjjv&uE@SnDLK+qdLzkFJvEbBiGpcnzs$-oJUw.jDt
check all 200 wgWMB.vVPX$SuQUgbMdOoaSNkHaCzhpjOTvQ@yzeDL&qtaWcw%$-Scp*fIhd/-S&c?mB@ALEon-%*psFgW?hFyFL/mIEWUhAnQdfyxmbDyOKfttcvCEcLX@U
check all 240 OnXDvslMJSGX&WEd.sDvJL/llBeIpd+Wd;crWqEnFW.PH.Qv;$Kc!-es-RIcsitGaN/u+j?xWQdVuKIIx/%/guDJKK*hbQ*iDzepZjBhHrJ?vziTtz$TA+Ii
check all 280 S-NvIVJnPOUOypDoGzehERCtOom;I.SS%J-elDoOkyPQonF!%-AA@VqW?HVuUxVdZ@*ye
check input 0 qG*8;?29!59X!
check rider 0 m+
check timing 0 bk
check grabber 0 A10y$29/59A
check race 0 C*
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F144K118GH
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w127nw3nzFrHw+d%LJw
check prop:0 0 .d$k?zuTf$%
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm%r%IQ!Fk;LbW;?YJ!/Qb?wYSqXdURGWumRlavIRV+er+w%-Sh+pZSbEil1mqSKIbxDFYJ%rp/YeZbKW%jPhlmDMg.dQGWg+Pgl*xJ+-/mC+/*
check prop:4 120 bTrdr?vJYhoZ@I@RGVjHqcfXoWvNIrL;EGKOWapEaQv1eYD%WbJk-LZtY?-OpQ./LwUe+oQdQ?x;?AswaOfzP;C1SRQs.bVlFpu-%BWTofmOzCBmfKAgrsvk
check prop:4 240 oDWdeBCKQMpRSj+pJrGSj.gT+E
end 1dd53b0abc2a134b
