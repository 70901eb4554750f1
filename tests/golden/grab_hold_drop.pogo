pogo-replay 2
recording rules=2 ticks=252 finish=0 carrots=0 facing=0
identity name=vault map=679d78c18dc3ccbc tuning=ac8ec022cf2013c9 inputs=7ba64bec469cef4a ode=bb85c73917633a6b
rules 2
# A grabbed prop is held 1.5 m ahead of an eye 1.4 m up. Held still it never sleeps; let go, it falls and does.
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

10 plant pitch=-30
1 grab plant
expect key.grabbed
120 plant pitch=0
expect key.x == 1.5 +- 0.02
expect key.z == 1.4 +- 0.02
expect key.asleep == false
1 grab plant
120 plant
expect key.grabbed == false
expect key.z == 0.25 +- 0.01
expect key.asleep
expect events.release == 1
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
event 11 grab prop:0
event 132 release prop:0
pose rider position 0:0,0,0
pose rider standing 0:0 1:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose prop:0 position 0:2,0,0.25 11:1.99,0,0.26 14:1.96,0,0.34 18:1.81,0,0.57 23:1.66,0,0.97 27:1.58,0,1.19 33:1.53,0,1.33
pose prop:0 position 48:1.5,0,1.4 133:1.5,0,1.4 144:1.5,0,1.28 155:1.5,0,0.99 166:1.5,0,0.53 171:1.5,0,0.26 252:1.5,0,0.25
pose prop:1 position 0:0,-2,0.25
pose prop:2 position 0:-3.25,0,0.25
pose prop:3 position 0:12,0,0.25
pose prop:4 position 0:20,0,0.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:0 held 0:0 10:0 11:1 131:1 132:0
check all 0 LKjjwEE@CzWUwrBLxjVHgzhfCO&&-C/w?pvMpedRgFZGSN.iJRNqILuuNlm!Z*NVZZu&DZ+caFGe!wAwrjcLsHqy?fuSvGaoRGFQFXTfaChSYMjDJoO%-ade
check all 40 Q*RPwPRSINJx;xHE$@cW%xnMmULp&yiyU&HviylmYd-z-;zBe/vHduIz?k@etDAkSKtc+sFUA/jCybALfpS?zxy&NO/heq*KeIUJ$BnzYntkvFymjjioydxz
check all 80 -CQRVFWejMdBNBvz!;&Xl+%-AydT-%lLJEA-RsNrTCiiX;JmorknIhtzvCy&x.&Ke/lBB-/EVEXNjgXxMEaeFuyVuoqNe@NLJqWQTEPxn$m/-O+M!mQJFIjG
check all 120 -lqUz-+*$fGQqU*!WFNUB;tR*N+ROsGpl+%Ha/LrRKgeFob$&Y+ROZGyy;C$WXLuAe$qz!zfvUC*MPto+ELH;fGBM!xzXrLVd/XQN%KZSI!.ItXaply+Tv-E
check all 160 fCHUrpmvV+BCm.QJmRw-CAZoxb%ycAthiSqoUonTQByb.nNxz@@?@JPPDbOCffH.e$Og@wEhtwASFpe$g/UjOcWBwRFlR&aEy!P+hhwDkkxLWUHD$Ga+l+pi
check all 200 yRV%KhxUEKWPwSOKGA;/lB*-oc$KbARJrnysiY@-BqDjjzOYzoz.u*GSAIYEPKMr!oENGk%ZXNDZ-K-fFq+UCKyelfd*C-!xipvwNuudf@sH@nfjVICYMP+R
check all 240 Y/DCF&XVBt+*eGzJchaqt*g.bIFykEHv-!ANc&A
check input 0 qG*8;M119DM
check rider 0 mn
check timing 0 bE
check grabber 0 A10W!119A
check race 0 Cx
check mover:0 0 F
check mover:1 0 F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check trigger:0 0 u
check trigger:1 0 f
check trigger:2 0 k
check trigger:3 0 w
check prop:0 0 .d$k?zuTf$%U*x*qFd&L-Sj.LrqF*RS@sOmgVvrdF@LVlIY*i?WUAfszugOuWPDaHbacqnc+ABaQ*UKhGcGC+;O;cVqsn.JO$cVhi?K$Iw*%WSEj%mLZKZ?s
check prop:0 121 blv*NXOUs-sIOI1nEmjrLHObaN!IZl;yaN;WnwOjJc!qO%ejEbLmJSTLIXrTFnoDmhJRoh@P
check prop:1 0 KtJ1rn/Dg@S
check prop:2 0 nC.Q$T-zQKc
check prop:3 0 OGFAbyHj@A
check prop:4 0 +%JQlUK*+Gm
end f3af36935a4bf2c6
